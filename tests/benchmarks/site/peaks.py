"""The most memory that a site holds while some work is done."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil


def footprints(site, earlier=None):
    """Each process's own memory, and last the files that any of them has mapped, once each.

    Unlike PSS, this is no lower for other programs on the machine sharing those files. The maps are slow to read, so
    what a process has freed since its `earlier` resident size is added back.
    """
    own, files = [], Counter()
    for process in site.family():
        with suppress(psutil.NoSuchProcess):
            # A mapping that grows while they are read is listed again, perhaps many times.
            maps = {each.addr.split("-")[0]: each for each in process.memory_maps(grouped=False)}.values()
            freed = max(0, (earlier or {}).get(process.pid, 0) - sum(each.rss for each in maps)) if maps else 0
            own.append(freed + sum(each.anonymous if each.path.startswith("/") else each.pss for each in maps))
            its_files = Counter()
            for each in maps:
                if each.path.startswith("/"):
                    its_files[each.path] += each.rss - each.anonymous
            files |= its_files
    return [round(size / 2**20) for size in (*own, sum(files.values()))]


def resident(site):
    with suppress(psutil.NoSuchProcess):
        return {process.pid: process.memory_info().rss for process in site.family()}
    return {}


def peak(site, *works):
    """While all the `works` are done at once."""
    with ThreadPoolExecutor(len(works)) as pool:
        doing, most, highest = [pool.submit(work) for work in works], [], 0
        while wait(doing, timeout=0.05).not_done:
            if site.process and sum((now := resident(site)).values()) > highest + 2**20:
                most, highest = max(most, footprints(site, now), key=sum), sum(now.values())
    for each in doing:
        each.result()
    most = max(most, footprints(site), key=sum)
    return sum(most), most
