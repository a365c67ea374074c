use super::*;

fn pick(outcome: u64, of: Option<u64>, site: Option<&str>) -> Pick {
    Pick { outcome, of, site: site.map(Into::into) }
}

fn picking(picks: &[Pick]) -> Request {
    Request { randomness: Randomness { picks: picks.into(), seed: None }, ..main() }
}

fn seeded(seed: u64) -> Request {
    Request { randomness: Randomness { picks: Vec::new(), seed: Some(seed) }, ..main() }
}

#[test]
fn every_kind_of_die_can_be_steered() {
    let mut lab = Lab::new();
    for (die, outcomes) in [
        ("random.randint(1, 6)", Some(6)),
        ("random.randrange(6) + 1", Some(6)),
        ("random.choice('123456')", Some(6)),
        ("random.sample(range(1, 7), 1)[0]", Some(6)),
        ("random.Random().randint(1, 6)", Some(6)),
        ("random.SystemRandom().randint(1, 6)", Some(6)),
        ("secrets.randbelow(6) + 1", Some(6)),
        ("secrets.choice('123456')", Some(6)),
        ("random.getrandbits(3) + 1", Some(8)),
        ("secrets.randbits(3) + 1", Some(8)),
        ("os.urandom(1)[0] % 6 + 1", Some(256)),
        ("int(random.random() * 6) + 1", None),
        ("int(random.uniform(1, 7))", None),
        ("random.choices('123456')[0]", None),
    ] {
        lab.load(format!("import os, random, secrets\nprint('Rolled', end=' ')\nprint({die})"));
        let pinned = lab.typing(&[]);
        assert_eq!(shown(&pinned), ["Rolled 1\n"], "{die}");
        let [draw] = &pinned.draws[..] else { panic!("{die}: {:?}", pinned.draws) };
        assert_eq!((draw.outcomes, draw.at), (outcomes, Moment { turn: 0, offset: 7 }), "{die}");
        assert_eq!(
            lab.output(picking(&[pick(6, outcomes.or(Some(6)), Some(&draw.site))])),
            "Rolled 6\n",
            "{die}"
        );
    }
}

#[test]
fn a_draw_takes_the_first_pick_that_fits() {
    let mut lab = Lab::of(
        "from random import *\nprint(randrange(3), randrange(6), randrange(6), randrange(6), random(), getrandbits(40) >> 36)",
    );
    let large = lab.typing(&[]).draws.pop().unwrap();
    assert_eq!(large.outcomes, None);
    let picks = [
        pick(2, Some(6), None),
        pick(5, None, None),
        pick(2, Some(2), None),
        pick(3, Some(4), Some(&large.site)),
    ];
    assert_eq!(lab.output(picking(&picks)), "0 1 4 0 0.75 10\n");
}

#[test]
fn a_site_is_one_place_however_often_it_draws() {
    let source = "import os, random\nfor _ in range(99): random.randint(1, 6), random.randint(1, 6), random.random(), os.urandom(1)";
    let mut lab = Lab::of(source);
    let draws = lab.typing(&[]).draws;
    let sites: std::collections::BTreeSet<_> = draws.iter().map(|draw| &draw.site).collect();
    assert_eq!((draws.len(), sites.len()), (396, 4));
    assert_eq!(lab.typing(&[]).draws, draws);
}

#[test]
fn rejection_loops_end_but_turns_stay_pinned() {
    let source = "
import random
a = b = random.choice('xyz')
while a == b: b = random.choice('xyz')
random.sample(range(1000), 3); random.normalvariate(0, 1)
while True: input(random.randint(1, 6))
";
    assert_eq!(shown(&Lab::of(source).typing(&[""; 29])), ["1"; 30]);
}

#[test]
fn a_seed_gives_pythons_own_numbers() {
    let mut lab = Lab::of("import random\nprint(random.random(), random.randint(1, 100))");
    assert_eq!(lab.output(seeded(42)), "0.6394267984578837 4\n");

    lab.load("import random, secrets\nrandom.seed()\nprint(random.random(), random.Random().random(), secrets.token_hex())");
    assert_eq!(lab.output(seeded(1)), lab.output(seeded(1)));
    let (one, two) = (lab.output(seeded(1)), lab.output(seeded(2)));
    assert!(one.split(' ').zip(two.split(' ')).all(|(one, two)| one != two));
    assert!(lab.typing(&[]).seeds.is_empty());
}

#[test]
fn the_programs_own_seed_is_logged_and_obeyed_only_in_a_seeded_run() {
    let mut lab = Lab::of(
        "import random\nrandom.seed(42)\nprint(random.randint(1, 100), random.Random(42).randint(1, 100))",
    );
    assert_eq!(lab.output(main()), "1 1\n");
    assert_eq!(lab.output(seeded(7)), "82 82\n");
    assert_eq!(lab.typing(&[]).seeds, ["42", "42"]);
}

#[test]
fn a_seed_that_is_not_constant_moves_with_the_clock() {
    let mut lab = Lab::new();
    for seed in [
        "time.time()",
        "int(time.time()) % 60",
        "time.time_ns()",
        "time.perf_counter()",
        "datetime.now().microsecond",
        "os.getpid()",
        "os.urandom(8)",
    ] {
        lab.load(format!(
            "import os, random, time\nfrom datetime import datetime\nrandom.seed({seed})"
        ));
        let [first, again, later] =
            [0, 0, 1].map(|clock| lab.run(Request { clock, ..main() }, &[]).seeds);
        assert!(first == again && first != later, "{seed}: {first:?} {again:?} {later:?}");
    }
}
