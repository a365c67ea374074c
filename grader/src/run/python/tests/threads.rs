use super::*;

fn output(source: &str) -> String {
    let source = format!("import queue, time\nfrom threading import *\n{source}");
    let transcript = Lab::of(&source).typing(&["x"]);
    assert_eq!(transcript.ending, Ending::Exited(0), "{source}");
    shown(&transcript).concat()
}

#[test]
fn a_hundred_threads_can_run_at_once() {
    let source = "
barrier = Barrier(101)
for _ in range(100): Thread(target=barrier.wait).start()
barrier.wait(); print('met')
";
    assert_eq!(output(source), "met\n");
}

#[test]
fn hours_of_sleep_end_in_their_order() {
    let start = "
def after(hours): time.sleep(3600 * hours); print(hours); done.put(hours)
done, began = queue.Queue(), time.time()
threads = [Thread(target=after, args=(hours,)) for hours in (3, 1, 4, 2)]
for thread in threads: thread.start()
";
    for (rest, text) in [
        ("time.sleep(9000); print('main')", "1\n2\nmain\n3\n4\n"),
        ("threads[0].join(); print((time.time() - began) // 3600)", "1\n2\n3\n3.0\n4\n"),
        ("done.get(); print('main')", "1\nmain\n2\n3\n4\n"),
        ("print(input())", "x\n1\n2\n3\n4\n"),
    ] {
        assert_eq!(output(&format!("{start}{rest}")), text);
    }
}

#[test]
fn a_sleep_waits_for_work_and_for_timers() {
    let work =
        "Thread(target=lambda: print(sum(range(10**6)))).start()\ntime.sleep(60); print('main')";
    assert_eq!(output(work), "499999500000\nmain\n");
    assert_eq!(output("Timer(0.1, print, [1]).start()\ntime.sleep(60); print(2)"), "1\n2\n");
    let spin = "t = Thread(target=time.sleep, args=(60,)); t.start()\nwhile t.is_alive(): pass";
    assert_eq!(output(spin), "");
}

#[test]
fn a_pool_of_threads_sleeps_without_waiting() {
    let source = "
import asyncio
async def main():
    nap = asyncio.get_running_loop().run_in_executor(None, time.sleep, 600)
    await asyncio.wait_for(nap, 900); await asyncio.sleep(900); print('done')
asyncio.run(main())
";
    assert_eq!(output(source), "done\n");
}

#[test]
fn a_timer_may_outlast_the_limit_on_stalling() {
    let request = Request { limits: Limits { cpu_ms: 200, ..Limits::default() }, ..main() };
    assert_eq!(
        Lab::of("import threading\nthreading.Timer(1.5, print).start()").output(request),
        "\n"
    );
}

/// Without user namespaces the sandbox has no semaphores.
#[test]
#[cfg(unix)]
fn a_process_pool_works_or_goes_to_a_person() {
    let has_namespaces = Health::examine(&SETTINGS)
        .unwrap()
        .protections
        .iter()
        .any(|protection| protection.by.as_ref().is_some_and(|by| by.contains("namespaces")));
    let mut lab = Lab::new();
    for pool in ["multiprocessing.Pool()", "concurrent.futures.ProcessPoolExecutor(2)"] {
        let transcript = lab.load(format!(
            "import concurrent.futures, multiprocessing\ndef twice(n): return 2 * n\n\
             if __name__ == '__main__':\n with {pool} as pool: print(*pool.map(twice, [1, int(input())]))"
        )).typing(&["4"]);
        if has_namespaces || !transcript.ending.needs_a_person() {
            assert_eq!(
                (shown(&transcript), &transcript.ending),
                (vec!["", "2 8\n"], &Ending::Exited(0))
            );
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_the_sandbox_denies_goes_to_a_person() {
    let mut lab = Lab::new();
    for (source, lack) in [
        (
            "import threading as t\ne = t.Event()\nfor _ in range(200): t.Thread(target=e.wait).start()",
            "more threads",
        ),
        (
            "import multiprocessing\nmultiprocessing.Manager()",
            "a network, or something else outside its own folder",
        ),
        ("files = [open(__file__) for _ in range(300)]", "more open files"),
        ("class TclError(Exception): pass\nraise TclError('no display name')", "a window"),
    ] {
        assert_eq!(lab.load(source).typing(&[]).ending, Ending::Lacks(lack.into()));
    }
}
