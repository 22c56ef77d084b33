"""The sites' side of the packed codes."""

import base64
import json
import re
import string
import zlib

BASE64 = string.ascii_uppercase + string.ascii_lowercase + string.digits + "+/"
BASE60 = string.digits + string.ascii_uppercase + string.ascii_lowercase


def lz(text):
    numbers, spelled, bits, start, size = {text[0]: 3}, set(), "", 0, 3

    def put(number, width):
        return f"{number:0{width}b}"[::-1]

    while start < len(text):
        end = start + 1
        while end < len(text) and text[start : end + 1] in numbers:
            end += 1
        if text[start] in spelled:
            bits += put(numbers[text[start:end]], size.bit_length())
        else:
            wide = ord(text[start]) > 255
            bits += put(wide, size.bit_length()) + put(ord(text[start]), 16 if wide else 8)
            spelled.add(text[start])
            size += 1
        if end < len(text):
            numbers.setdefault(text[end], len(numbers) + 3)
            numbers[text[start : end + 1]] = len(numbers) + 3
        size += start > 0
        start = end
    bits += put(2, size.bit_length()) + "00000"
    return "".join(BASE64[int(bits[at : at + 6], 2)] for at in range(0, len(bits) - 5, 6))


def rows_of(cells, side=9):
    return [list(cells[start : start + side]) for start in range(0, len(cells), side)]


def f_puzzles(line, first=None, **keys):
    cells = [{} if c == "." else {"value": int(c), "given": True} for c in line]
    cells[line.index(".")] = first or {}
    return lz(json.dumps({"size": 9, "grid": rows_of(cells, int(len(line) ** 0.5)), **keys}))


def scl(line, **keys):
    cells = [{} if c == "." else {"value": c} for c in line]
    return "scl" + lz(json.dumps({"cells": rows_of(cells), **keys}))


def shorthand(line, more=""):
    rows = (",".join("" if c == "." else f"{{v:{c}}}" for c in row) for row in rows_of(line))
    return "ctc" + lz("{id:'a',cs:50,ce:[[" + "],[".join(rows) + "]]" + more + "}")


def zlib_base32(text):
    return base64.b32hexencode(zlib.compress(text.encode())).decode().lower().strip("=")


def coach(line, **keys):
    text = json.dumps({"gridSize": 9, "givenDigits": line.replace(".", "0"), **keys})
    return "SCv7_32_" + zlib_base32(text)


def short(line):
    runs = re.findall(r"\d0{0,5}", line.replace(".", "0"))
    return "".join(BASE60[int(run[0]) + 10 * (len(run) - 1)] for run in runs)


def pairs(numbers, base):
    return "".join(BASE60[n // base] + BASE60[n % base] for n in numbers).lower()


def wiki(line, blank=0):
    return "S9B" + pairs([blank if c == "." else int(c) for c in line], 36)


def old_wiki(line, blank=1022):
    return pairs([blank if c == "." else (1 << int(c)) + 1 for c in line], 32)


def solo(line):
    return re.sub(
        r"\.{1,26}", lambda run: chr(96 + len(run[0])), re.sub(r"(?<=\d)(?=\d)", "_", line)
    )
