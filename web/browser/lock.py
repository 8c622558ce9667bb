"""What `import filelock` finds in the browser, where script/storage.js makes tabs take turns."""

from contextlib import AbstractContextManager, nullcontext


def FileLock(_path: object, timeout: float) -> AbstractContextManager[None]:
    return nullcontext()
