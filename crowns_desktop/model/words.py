"""Small turns of English."""


def counted(number: int, noun: str, none: str = "0") -> str:
    """`1 turn`, `1,200 turns`, or with a word for `none`, `no turns`."""
    return f"{f'{number:,}' if number else none} {noun}{'' if number == 1 else 's'}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves names and attributes further on as they are."""
    return text[:1].upper() + text[1:]


def sentences(*texts: str) -> str:
    """One after another. A text that its writer left open gets a full stop, so that the next does not run on."""
    parts = [text.strip() for text in texts if text.strip()]
    closed = [f"{part}." if part.rstrip("”’\"')%")[-1:].isalnum() else part for part in parts[:-1]]
    return " ".join([*closed, *parts[-1:]])


def quoted(value: object, most: int = 40) -> str:
    """A piece of a file, short enough for a message."""
    text = " ".join("".join(filter(str.isprintable, word)) for word in str(value)[: most + 1].split())
    return f"“{text[:most]}…”" if len(text) > most else f"“{text}”"
