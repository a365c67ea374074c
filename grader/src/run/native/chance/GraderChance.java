package _grader;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.IntStream;

/**
 * Each draw of a Java program is logged, and takes a pick, a seeded value or a pinned one.
 * `script.rs` is the other end.
 *
 * <p>It is a SecureRandom so as to stand in for any generator, and compiles from Java 8 on.
 */
@SuppressWarnings("all")
public class GraderChance extends SecureRandom {
    private static final long serialVersionUID = 1;

    /** A fraction is cut into this many parts unless a pick says otherwise. */
    private static final int PARTS = 60;
    /** From here on, a range stands for a fraction rather than for a choice. */
    private static final int COUNTABLE = 1 << 30;
    /** After this many, the program may be waiting for another outcome. */
    private static final int MOST_PINNED = 20;
    private static final int MOST_LOGGED = 1000;
    /** A smaller seed was typed or written out, and is no time of day. */
    private static final int LEAST_TIME = 1_000_000;

    /** The picks start at its third word. One that is spent has the outcome 0. */
    private static final String[] SCRIPT = System.getenv("GRADER_CHANCE").split(" ");
    private static final long SEED = Long.parseLong(SCRIPT[0]);
    private static final boolean SEEDS_VARY = SCRIPT[1].equals("1");

    private static final PrintStream LOG = new PrintStream(new FileOutputStream(FileDescriptor.err));
    private static final Map<String, Integer> PINNED = new HashMap<>();
    /** Seeds each generator that the program does not. */
    private static final Random ENTROPY = new Random(SEED * 0x9e3779b97f4a7c15L);
    private static final GraderChance SHARED = new GraderChance();
    private static int logged;

    private final Random own = new Random(ENTROPY.nextLong());
    /** The program has fixed these numbers itself. It then gets them wherever no pick fits. */
    private boolean isFixed;

    public GraderChance() {
        super(null, null);
    }

    public GraderChance(long seed) {
        this();
        setSeed(seed);
    }

    public static GraderChance current() {
        return SHARED;
    }

    public static GraderChance getInstanceStrong() throws NoSuchAlgorithmException {
        return SHARED;
    }

    public static double random() {
        return SHARED.nextDouble();
    }

    /** A fraction that the program goes on to multiply by `factor`, and to cut off. */
    public static double random(double factor) {
        boolean isCount = factor >= 1 && factor == Math.floor(factor);
        return SHARED.draw(SHARED.own.nextDouble(), isCount ? (long) factor : 0);
    }

    /** A `nextInt()` whose size the program goes on to take modulo `modulus`. */
    public static int below(Random generator, long modulus) {
        if (!(generator instanceof GraderChance) || modulus <= 0) return generator.nextInt();
        GraderChance chance = (GraderChance) generator;
        return (int) chance.whole(Math.abs((long) chance.own.nextInt()) % modulus, 0, modulus);
    }

    /** The same words in the source may read a number. */
    public static int below(Scanner scanner, long modulus) {
        return scanner.nextInt();
    }

    public static void shuffle(List<?> list) {
        shuffle(list, SHARED);
    }

    /** The first draw turns the whole list, so that it alone can bring any item to any place. */
    public static void shuffle(List<?> list, Random generator) {
        if (list.size() < 2 || (generator instanceof GraderChance && ((GraderChance) generator).isFixed)) {
            Collections.shuffle(list, generator);
            return;
        }
        Collections.rotate(list, -generator.nextInt(list.size()));
        for (int at = 1; at < list.size() - 1; at++) {
            Collections.swap(list, at, at + generator.nextInt(list.size() - at));
        }
    }

    @Override
    public void setSeed(long seed) {
        // Random's own constructor calls this, before there is anything to seed.
        if (own == null) return;
        isFixed = !SEEDS_VARY || (0 <= seed && seed < LEAST_TIME);
        if (isFixed) own.setSeed(seed);
        if (!SEEDS_VARY) log("seed", Long.toString(seed));
    }

    @Override
    public int nextInt(int bound) {
        return (int) whole(own.nextInt(bound), 0, bound);
    }

    // Before Java 17, only ThreadLocalRandom has the methods that lack @Override.
    public int nextInt(int origin, int bound) {
        // A stream is slow to start, but draws just what Java 17 would.
        if (isFixed || bound - origin <= 0) return ints(1, origin, bound).sum();
        return origin + nextInt(bound - origin);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        return whole(own.longs(1, origin, bound).sum(), origin, bound);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return ints(Long.MAX_VALUE, origin, bound);
    }

    @Override
    public IntStream ints(long count, int origin, int bound) {
        return own.ints(count, origin, bound).map(drawn -> (int) whole(drawn, origin, bound));
    }

    @Override
    public boolean nextBoolean() {
        return whole(own.nextBoolean() ? 1 : 0, 0, 2) == 1;
    }

    @Override
    public double nextDouble() {
        return draw(own.nextDouble(), 0);
    }

    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        if (!(origin < bound)) throw new IllegalArgumentException("bound must be greater than origin");
        return nextDouble() * (bound - origin) + origin;
    }

    @Override
    public float nextFloat() {
        return (float) draw(own.nextFloat(), 0);
    }

    @Override
    public int nextInt() {
        return unsteered("nextInt").nextInt();
    }

    @Override
    public long nextLong() {
        return unsteered("nextLong").nextLong();
    }

    @Override
    public double nextGaussian() {
        return unsteered("nextGaussian").nextGaussian();
    }

    @Override
    public void nextBytes(byte[] bytes) {
        unsteered("nextBytes").nextBytes(bytes);
    }

    /** For a draw whose outcomes only the rest of the program knows. */
    private Random unsteered(String method) {
        log("unsteered", method);
        draw(0, 0);
        return own;
    }

    private long whole(long drawn, long origin, long bound) {
        double outcomes = (double) bound - origin;
        double part = (0.5 + drawn - origin) / outcomes;
        double chosen = draw(part, (long) outcomes);
        return chosen == part ? drawn : origin + (long) (chosen * outcomes);
    }

    /** One draw, as a fraction. A fraction itself has 0 outcomes. */
    private double draw(double drawn, long outcomes) {
        if (logged >= MOST_LOGGED) return drawn;
        if (outcomes >= COUNTABLE) outcomes = 0;
        synchronized (SCRIPT) {
            String site = site(outcomes);
            double picked = pick(site, outcomes);
            if (picked >= 0) {
                drawn = picked;
            } else if (!isFixed && SEED < 0 && PINNED.getOrDefault(site, 0) < MOST_PINNED) {
                PINNED.put(site, PINNED.getOrDefault(site, 0) + 1);
                drawn = 0.5 / (outcomes > 0 ? outcomes : PARTS);
            }
            long outcome = outcomes > 0 ? (long) (drawn * outcomes) + 1 : 0;
            log("draw", String.join(" ", site, Long.toString(outcomes), Long.toString(outcome)));
            return drawn;
        }
    }

    /** The middle of the part that the first fitting pick chooses, or else -1. */
    private static double pick(String site, long outcomes) {
        for (int at = 2; at < SCRIPT.length; at += 3) {
            long outcome = Long.parseUnsignedLong(SCRIPT[at]);
            long of = Long.parseUnsignedLong(SCRIPT[at + 1]);
            long parts = outcomes > 0 ? outcomes : of > 0 ? of : PARTS;
            if (outcome < 1 || outcome > parts || (of != 0 && of != parts)) continue;
            if (!SCRIPT[at + 2].equals("*") && !SCRIPT[at + 2].equals(site)) continue;
            SCRIPT[at] = "0";
            return (outcome - 0.5) / parts;
        }
        return -1;
    }

    /** Names the student's line that is drawing. A class's name may not be ASCII. */
    private static String site(long outcomes) {
        StringBuilder site = new StringBuilder();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String name = frame.getClassName();
            if (!name.startsWith("_grader.") && !name.startsWith("java.") && !name.startsWith("jdk.")) {
                site.append(name.hashCode()).append(':').append(frame.getLineNumber());
                break;
            }
        }
        return site.append('/').append(outcomes).toString();
    }

    /** Joining text with `+` would cost each run the start of Java's machinery for it. */
    private static void log(String kind, String text) {
        if (logged++ < MOST_LOGGED) LOG.print(String.join("", "\033_grader ", kind, " ", text, "\033\\"));
    }
}
