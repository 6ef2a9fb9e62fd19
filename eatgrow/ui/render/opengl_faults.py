"""What can be wrong with OpenGL. Naming these loads nothing of it."""

from enum import Enum, auto


class OpenGLFault(Enum):
    NOT_INSTALLED = auto()
    NO_CONTEXT = auto()
    TOO_OLD = auto()
    NO_MULTISAMPLING = auto()
    WINDOW_TOO_LARGE = auto()
    CONTEXT_LOST = auto()
    LAST_START_FAILED = auto()
    MARKER_NOT_WRITTEN = auto()
