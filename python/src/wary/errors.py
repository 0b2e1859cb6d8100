"""The exceptions. A step or a document that is wrong is a result, and raises none."""


class WaryError(Exception):
    """Wary could not do what was asked."""


class InputError(WaryError, ValueError):
    """A file, house, scenario or condition cannot be used."""


class ModelError(WaryError):
    """A language model cannot be set up or reached."""


class JavaNotFoundError(WaryError):
    """There is no Java that can run Wary."""


class ProcessError(WaryError):
    """The Java process has ended. The next call starts another."""
