"""The words for why the graphics card is not drawing."""

from eatgrow.ui.render.opengl_faults import OpenGLFault
from eatgrow.ui.text.notices import Message

FAULTS = {
    OpenGLFault.NOT_INSTALLED: "A library that OpenGL needs is missing from this computer.",
    OpenGLFault.NO_CONTEXT: "The graphics driver could not start OpenGL.",
    OpenGLFault.TOO_OLD: "The graphics driver is too old, as the game needs OpenGL 2.",
    OpenGLFault.NO_MULTISAMPLING: "The graphics driver cannot draw smooth edges.",
    OpenGLFault.WINDOW_TOO_LARGE: "The window is larger than the graphics card can draw.",
    OpenGLFault.CONTEXT_LOST: "The graphics driver stopped drawing.",
    OpenGLFault.LAST_START_FAILED: "The game crashed or froze the last time it started OpenGL.",
    OpenGLFault.MARKER_NOT_WRITTEN: "The game tries OpenGL only if it can write to its folder.",
}
SOFTWARE_WARNING = "OpenGL is not using a graphics card here, so rounds are faster with it off."
SOFTWARE = Message("OpenGL Is Slow", f"{SOFTWARE_WARNING}\n\nYou can switch it off in Settings.")


def switched_off(fault: OpenGLFault) -> Message:
    advice = "The game now draws in the usual way. You can try OpenGL again in Settings."
    return Message("OpenGL Is Off", f"{FAULTS[fault]}\n\n{advice}")
