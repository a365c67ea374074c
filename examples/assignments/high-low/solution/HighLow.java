import java.util.Random;
import java.util.Scanner;

public class HighLow {
    public static void main(String[] args) {
        int secret = new Random().nextInt(4) + 1;
        System.out.print("Guess my number, from 1 to 4: ");
        int guess = new Scanner(System.in).nextInt();
        if (guess > secret) {
            System.out.println("Too high.");
        } else if (guess < secret) {
            System.out.println("Too low.");
        } else {
            System.out.println("You got it!");
        }
    }
}
