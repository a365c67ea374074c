import sys, random
first = True
count = 0
def display_title():
    print("Tobiah Nonesuch's guess the number")
def play_game():
    global count
    num = random.randint(1,10)
    print("num =", num) # TODO take out
    while 1:
        sys.stdout.write("ur guess\n")
        g = int(sys.stdin.readline())
        count += 1
        print("got", g, type(g))
        if g == num: break
        print("too low" if g < num else "too high")
    print("you guessed it, count", count)
def main():
    global first
    if first:
        display_title()
        first = False
    play_game()
    print("back in main")
    print("again? y/n")
    if sys.stdin.readline().strip() == "y":
        main()
main()
