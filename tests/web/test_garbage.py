from stammtisch.web.garbage import MemoryWatch

IDLE, PER_CONNECTION = 800_000, 500


def test_a_crowd_arriving_starts_no_full_collection():
    watch = MemoryWatch()
    for connections in range(0, 12_000, 500):
        assert not watch.calls_for_collection(IDLE + PER_CONNECTION * connections, connections)


def test_memory_that_the_connections_do_not_explain_starts_one_and_no_second():
    watch, needed = MemoryWatch(), IDLE + PER_CONNECTION * 6000
    verdicts = [watch.calls_for_collection(blocks, 6000) for blocks in (needed, 2 * needed, 2 * needed)]
    assert verdicts == [False, True, False]
