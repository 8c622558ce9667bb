"""What runs in the browser, on Pyodide. It may import only what web/runtime.py packs."""
