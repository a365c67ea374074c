import random
playing = "yes"

def Display_Title():
    print("~~my guesing game~~ (1 thru 10)")

def Play_Game():
    global n
    n = random.randint(1, 10)
    msg = "first guess: "
    while True:
        g = int(input(msg))
        if g < n:
            msg = "too low, guess agian: "
        elif g > n:
            msg = "too high, guess agian: "
        else:
            break
    print("you guessed it gj")

def main():
    global playing
    Display_Title()
    while playing == "yes":
        Play_Game()
        k = ""
        # keep asking til its Y or N
        while k != "Y" and k != "N":
            k = input("1 more? Y/N ").upper()
        if k == "N":
            playing = "no"

main()
