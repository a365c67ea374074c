/* Each draw of a C or C++ program is logged, and takes a pick, a seeded value or a pinned one.
 * `script.rs` is the other end. This must compile in every dialect that a rubric may ask for. */
#ifndef GRADER_CHANCE_H
#define GRADER_CHANCE_H
#pragma GCC system_header

#include <stdio.h>
#include <stdlib.h>

/* Where a number comes from: `rand` and its like, an engine of <random>, or the system. */
enum grader_origin { GRADER_RAND, GRADER_ENGINE, GRADER_SYSTEM };

enum {
    /* A fraction is cut into this many parts unless a pick says otherwise. */
    GRADER_PARTS = 60,
    /* From here on, a range stands for a fraction rather than for a choice. */
    GRADER_COUNTABLE = 1 << 30,
    /* After this many, the program may be waiting for another outcome. */
    GRADER_MOST_PINNED = 20,
    GRADER_MOST_LOGGED = 1000,
    GRADER_SITES = 64,
    /* A smaller seed was typed or written out, and is no time of day. */
    GRADER_LEAST_TIME = 1000000
};

struct grader_state {
    /* The picks, as text. One that is spent has its outcome written over with zeros. */
    char *picks;
    int has_seed, seeds_vary, is_seeded, is_seeded_by_clock, has_told_seed, logged;
    unsigned long long generator;
    int pinned[GRADER_SITES];
};

/* One for all the files of a program. */
__attribute__((weak)) struct grader_state grader_state;

static void grader_start(void) {
    static char nothing[] = "-1 0";
    char *script;
    long long seed = -1;
    int length = 0;
    if (grader_state.picks) return;
    script = getenv("GRADER_CHANCE");
    if (!script) script = nothing;
    sscanf(script, "%lld %d%n", &seed, &grader_state.seeds_vary, &length);
    grader_state.picks = script + length;
    grader_state.has_seed = seed >= 0;
    grader_state.generator = (unsigned long long)seed << 20;
}

/* SplitMix64, as a fraction. */
static double grader_generate(void) {
    unsigned long long bits = grader_state.generator += 0x9e3779b97f4a7c15ULL;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebULL;
    return (double)((bits ^ bits >> 31) >> 11) / 9007199254740992.0;
}

static void grader_tell_seed(unsigned long seed) {
    if (!grader_state.has_told_seed) fprintf(stderr, "\033_grader seed %lu\033\\", seed);
    grader_state.has_told_seed = 1;
}

static unsigned long grader_seed(unsigned long seed) {
    grader_start();
    grader_state.is_seeded = 1;
    grader_state.is_seeded_by_clock = grader_state.seeds_vary && seed >= GRADER_LEAST_TIME;
    if (!grader_state.seeds_vary) grader_tell_seed(seed);
    return seed;
}

/* Whether the program has fixed these numbers itself. It then gets them wherever no pick fits. */
static int grader_is_fixed(enum grader_origin origin) {
    grader_start();
    if (origin == GRADER_SYSTEM) return 0;
    if (origin == GRADER_ENGINE ? !grader_state.seeds_vary : !grader_state.is_seeded) {
        grader_tell_seed(1);
        return 1;
    }
    return origin == GRADER_RAND && !grader_state.is_seeded_by_clock;
}

static int grader_is_same(const char *one, const char *other) {
    while (*one && *one == *other) one++, other++;
    return *one == *other;
}

/* The middle of the part that the first fitting pick chooses, or else -1. */
static double grader_pick(const char *site, long long outcomes) {
    char *pick, wanted[48];
    long long outcome, of;
    int length;
    for (pick = grader_state.picks; sscanf(pick, "%lld %lld %47s%n", &outcome, &of, wanted, &length) == 3;
         pick += length) {
        long long parts = outcomes ? outcomes : of ? of : GRADER_PARTS;
        if (outcome < 1 || outcome > parts || (of && of != parts)) continue;
        if (!grader_is_same(wanted, "*") && !grader_is_same(wanted, site)) continue;
        while (*++pick != ' ') *pick = '0';
        return (outcome - 0.5) / parts;
    }
    return -1;
}

/* One draw, as a fraction. `own` is what the program drew, and a fraction has 0 outcomes. */
static double grader_draw(int place, enum grader_origin origin, double own, long long outcomes) {
    char site[48];
    int is_fixed = grader_is_fixed(origin);
    double drawn = is_fixed ? own : grader_generate(), picked;
    if (grader_state.logged == GRADER_MOST_LOGGED) return drawn;
    grader_state.logged++;
    if (outcomes >= GRADER_COUNTABLE) outcomes = 0;
    sprintf(site, "%d/%lld", place, outcomes);
    picked = grader_pick(site, outcomes);
    if (picked >= 0) {
        drawn = picked;
    } else if (!is_fixed && !grader_state.has_seed &&
               grader_state.pinned[place % GRADER_SITES]++ < GRADER_MOST_PINNED) {
        drawn = 0.5 / (outcomes ? outcomes : GRADER_PARTS);
    }
    fprintf(stderr, "\033_grader draw %s %lld %lld\033\\", site, outcomes,
            outcomes ? (long long)(drawn * outcomes) + 1 : 0);
    return drawn;
}

static double grader_fraction(int place, enum grader_origin origin, double own) {
    return grader_draw(place, origin, own, 0);
}

/* A number that the program goes on to take modulo `outcomes`. */
static unsigned long long grader_below(int place, enum grader_origin origin, unsigned long long own,
                                       long long outcomes) {
    double part, drawn;
    if (outcomes < 0) outcomes = -outcomes;
    if (outcomes == 0) return own;
    part = (own % outcomes + 0.5) / outcomes;
    drawn = grader_draw(place, origin, part, outcomes);
    return drawn == part ? own % outcomes : (unsigned long long)(drawn * outcomes);
}

#define GRADER_BELOW(place, origin, call, outcomes) \
    ((__typeof__(call))grader_below(place, origin, call, outcomes))

#define GRADER_SCALED(place, origin, call) \
    ((__typeof__(call))(grader_fraction(place, origin, (call) / (RAND_MAX + 1.0)) * (RAND_MAX + 1.0)))

#endif
