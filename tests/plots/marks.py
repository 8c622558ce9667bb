"""Read what a figure draws, finding each mark as a reader would: by label, title or colour."""

import numpy as np
from matplotlib.colors import same_color


def only(things):
    (thing,) = things
    return thing


def panel(picture, **wording):
    """The one panel that has this `title`, `xlabel` and `ylabel`, so far as they are given."""
    return only(
        axes
        for axes in picture.figure.axes
        if all(getattr(axes, f"get_{part}")() == text for part, text in wording.items())
    )


def legend(axes):
    """A panel's marks by their names in the legend, which may stand in another panel."""
    marks, names = axes.get_legend_handles_labels()
    shown = only(filter(None, (other.get_legend() for other in axes.figure.axes)))
    assert [text.get_text() for text in shown.get_texts()] == names
    return dict(zip(names, marks, strict=True))


def unnamed(marks):
    """The marks that are left out of the legend."""
    return [mark for mark in marks if mark.get_label().startswith("_")]


def dots(lines):
    """The series that are drawn as markers with no line through them."""
    return [line for line in lines if line.get_linestyle() == "None"]


def curves(lines):
    return [line for line in lines if line.get_linestyle() != "None"]


def coloured(marks, colour):
    """The lines, patches or filled regions of this colour, however faint."""

    def own(mark):
        if hasattr(mark, "get_color"):
            return mark.get_color()
        hollow = hasattr(mark, "get_fill") and not mark.get_fill()
        return np.ravel(mark.get_edgecolor() if hollow else mark.get_facecolor())[:3]

    return [mark for mark in marks if same_color(own(mark), colour)]


def points(line):
    """A line's points, as a list of [x, y]."""
    return line.get_xydata().tolist()


def level(line):
    """The height of a horizontal line."""
    return only(set(line.get_ydata()))


def upright(line):
    """The position of a vertical line."""
    return only(set(line.get_xdata()))


def ticks(axis, positions):
    """The label of the tick nearest to each position."""
    labels = [label.get_text() for label in axis.get_ticklabels()]
    return [labels[abs(np.array(axis.get_ticklocs()) - at).argmin()] for at in positions]


def _by_tick(axis, positions, values):
    labels = ticks(axis, positions)
    assert len(set(labels)) == len(labels)
    return dict(zip(labels, values, strict=True))


def by_x_tick(line):
    """A line's heights, by the tick under each point."""
    return _by_tick(line.axes.xaxis, *line.get_xydata().T)


def by_y_tick(line):
    """A line's x values, by the tick beside each point."""
    return _by_tick(line.axes.yaxis, *line.get_xydata().T[::-1])


def heights(bars):
    """Upright bars' heights, by the tick under each."""
    middles = [bar.get_center()[0] for bar in bars]
    assert all(bar.get_y() == 0 for bar in bars)
    return _by_tick(bars[0].axes.xaxis, middles, [bar.get_height() for bar in bars])


def widths(bars):
    """Horizontal bars' signed lengths, by the tick beside each."""
    middles = [bar.get_center()[1] for bar in bars]
    assert all(bar.get_x() == 0 for bar in bars)
    return _by_tick(bars[0].axes.yaxis, middles, [bar.get_width() for bar in bars])


def arrows(axes):
    """The x of each horizontal arrow's tail and head, by the tick beside it."""
    quiver = only(mark for mark in axes.collections if hasattr(mark, "U"))
    assert (quiver.scale, quiver.scale_units) == (1, "xy") and not quiver.V.any()
    return _by_tick(axes.yaxis, quiver.Y, zip(quiver.X, quiver.X + quiver.U, strict=True))


def band(region):
    """The x values of a filled region, and its lower and upper edge at each."""
    across, up = only(region.get_paths()).vertices.T
    x = np.unique(across)
    edges = [(up[across == at].min(), up[across == at].max()) for at in x]
    return x, *np.transpose(edges)


def written(axes):
    """Where each piece of text stands. An annotation stands at the point that it names."""
    return {text.get_text(): getattr(text, "xy", text.get_position()) for text in axes.texts}


def bar_labels(bars):
    """The text on top of each upright bar."""
    texts = bars[0].axes.texts
    tops = [(bar.get_center()[0], bar.get_height()) for bar in bars]
    return [only(text.get_text() for text in texts if np.allclose(text.xy, top)) for top in tops]
