"""A medium that is quick to copy and notes what is read from it."""

from contextlib import nullcontext
from itertools import count


class Memory:
    is_shared = False

    def __init__(self, files=()):
        self.files, self.reads, self._clock = dict(files), [], count(1)

    @classmethod
    def of(cls, folder):
        paths = (
            path
            for path in folder.rglob("*.json")
            if path.parent.name != "cache" or path.stem == "played"
        )
        return cls({path.relative_to(folder).as_posix(): (path.read_bytes(), 0) for path in paths})

    def kept(self):
        """All that matters: not caches, drafts or the colours handed out on the way."""
        lasting = ("games/", "settings/p", "settings/t", "damaged/")
        return {name: data for name, (data, _) in self.files.items() if name.startswith(lasting)}

    def statuses(self, shelf):
        self.reads.append(shelf)
        own = ((name.partition("/"), status) for name, (_, status) in self.files.items())
        return {file: (status,) for (folder, _, file), status in own if folder == shelf}

    def read(self, name):
        self.reads.append(name)
        return self.files.get(name, [None])[0]

    def write(self, name, data, durable=True):
        self.files[name] = data, next(self._clock)

    def add_all(self, files):
        for name, data in files.items():
            self.write(name, data)

    def remove(self, name):
        self.files.pop(name, None)

    def lock(self):
        return nullcontext()

    async def flush(self):
        pass
