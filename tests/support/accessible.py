"""Qt's own accessibility tree, which is what each platform's screen reader is given."""

from PySide6.QtGui import QAccessible

_TEXTS = (QAccessible.Text.Name, QAccessible.Text.Description)


def accessible_words(window, leaving_out=()):
    def walk(node):
        if node is not None and node.isValid() and node.object() not in leaving_out:
            yield from map(node.text, _TEXTS)
            for number in range(node.childCount()):
                yield from walk(node.child(number))

    return walk(QAccessible.queryAccessibleInterface(window))


def spoken_name(widget):
    """Its own name, or that of the label whose buddy it is."""
    node = QAccessible.queryAccessibleInterface(widget)
    if node.role() is QAccessible.Role.ComboBox:
        # On Linux a combo box gives its value for a name.
        labels = node.relations(QAccessible.RelationFlag.Label)
        return widget.accessibleName() or "".join(label.text(_TEXTS[0]) for label, _ in labels)
    return node.text(QAccessible.Text.Name)
