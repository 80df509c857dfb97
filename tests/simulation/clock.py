"""An event loop whose clock jumps to the next timer, and which has no threads."""

import asyncio
import selectors

SLOW_DISK_CHANCE = 0.03


class _Jumping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything waits for something else"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self, dice):
        self._dice, self._clock = dice, _Jumping()
        self.in_threads = set()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, executor, work, *arguments):
        """Takes about as long as a commit, so that other things happen meanwhile."""
        future = self.create_future()

        def run():
            if not future.cancelled():
                try:
                    future.set_result(work(*arguments))
                except Exception as error:
                    future.set_exception(error)

        self.in_threads.add(future)
        future.add_done_callback(self.in_threads.discard)
        longest = 0.5 if self._dice.random() < SLOW_DISK_CHANCE else 0.03
        self.call_later(self._dice.uniform(0.002, longest), run)
        return future


def now():
    return asyncio.get_running_loop().time()


def later(seconds, call, *arguments):
    return asyncio.get_running_loop().call_later(seconds, call, *arguments)
