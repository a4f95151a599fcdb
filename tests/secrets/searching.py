"""Looking for the marker in a file, however deeply it is packed."""

import base64
import binascii
import io
import re
import zlib
from contextlib import suppress

import pypdf
import pypdfium2
from pypdf.generic import IndirectObject, StreamObject

from tests.secrets.planting import MARKER

_BASE64 = re.compile(rb"[A-Za-z0-9+/]{16,}={0,2}")
_SPLITS_A_WORD = re.compile(rb"[\s\x00-]+")


def _strings(thing):
    if isinstance(thing, StreamObject):
        yield thing.get_data()
    if isinstance(thing, dict | list):
        for part in [*thing, *thing.values()] if isinstance(thing, dict) else thing:
            if not isinstance(part, IndirectObject):
                yield from _strings(part)
    elif isinstance(thing, str | bytes):
        yield thing.encode() if isinstance(thing, str) else thing


def _inside_pdf(content):
    """Every object, whether a page uses it or not: streams, fields, attachments and metadata. Then the pages' text."""
    reader = pypdf.PdfReader(io.BytesIO(content))
    for number in range(1, reader.trailer["/Size"]):
        yield from _strings(reader.get_object(number))
    with pypdfium2.PdfDocument(content) as document:
        yield from (page.get_textpage().get_text_range().encode() for page in document)


def layers(content):
    """The bytes, and all that they unpack to."""
    yield content
    if content.startswith(b"%PDF"):
        for inner in _inside_pdf(content):
            yield from layers(inner)
        return
    with suppress(zlib.error):
        if inner := zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(content):
            yield from layers(inner)
    for packed in _BASE64.findall(content):
        with suppress(binascii.Error):
            yield from layers(base64.b64decode(packed))


def found(content, word=MARKER):
    """Each place where a word is, with what follows it."""
    pattern = re.compile(re.escape("".join(word.split()).encode()) + rb".{0,30}", re.IGNORECASE)
    return [hit for layer in layers(content) for hit in pattern.findall(_SPLITS_A_WORD.sub(b"", layer))]
