import java.util.Scanner;

public class HighLow {
    static int between(int low, int high) {
        return (int) (Math.random() * (high - low + 1)) + low;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Pick a number (1-4)");
        int mine = keyboard.nextInt();
        int target = between(1, 4);
        if (mine == target) {
            System.out.println("Correct, well done");
        } else {
            System.out.println(mine < target ? "That is too small" : "That is too big");
        }
    }
}
