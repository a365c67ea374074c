import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class HighLow {
    public static void main(String[] args) {
        // The upper bound is left out, so the number is never 4.
        int number = ThreadLocalRandom.current().nextInt(1, 4);
        System.out.print("Your guess: ");
        int guess = new Scanner(System.in).nextInt();
        if (guess == number) {
            System.out.println("You got it!");
        } else if (guess > number) {
            System.out.println("Too high.");
        } else {
            System.out.println("Too low.");
        }
    }
}
