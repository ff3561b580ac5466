"""Reads a code object without gcnweave."""
import struct

SYMTAB, NOTE, FUNCTION = 2, 7, 2


class Elf:
    def __init__(self, contents):
        self.contents = contents
        offset, = struct.unpack_from("<Q", contents, 40)
        count, names = struct.unpack_from("<HH", contents, 60)
        self.headers = [struct.unpack_from("<IIQQQQIIQQ", contents, offset + 64 * i)
                        for i in range(count)]
        self.sections = {self.string(names, header[0]): self.bytes_of(i)
                         for i, header in enumerate(self.headers)}

    def bytes_of(self, index):
        offset, size = self.headers[index][4:6]
        return self.contents[offset:offset + size]

    def string(self, table, at):
        return self.bytes_of(table)[at:].split(b"\0", 1)[0].decode()

    def symbol(self, wanted):
        """Its bytes."""
        table = next(i for i, header in enumerate(self.headers) if header[1] == SYMTAB)
        for name, _, _, section, value, size in struct.iter_unpack("<IBBHQQ", self.bytes_of(table)):
            if self.string(self.headers[table][6], name) == wanted:
                return self.bytes_of(section)[value - self.headers[section][3]:][:size]
        raise KeyError(wanted)

    def descriptor(self, kernel):
        """Without the distance to its code."""
        whole = self.symbol(kernel + ".kd")
        return whole[:16] + whole[24:]
