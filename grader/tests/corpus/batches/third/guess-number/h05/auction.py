# The auction house. Lord Fakeington-Smythe
import random


def display_title():
    """Welcome the bidders."""
    print("FAKEINGTON & SONS present GUESS THE PRICE")
    print("Each lot is worth 1 to 10 guineas. I shall say Too low or Too high.")


def play_game(bidder):
    """Sell one lot."""
    lot = random.choice(["a stuffed owl", "a cracked vase", "my aunt's piano"])
    price = random.randint(1, 10)
    print(f"Next, {lot}.")
    while (bid := int(input(f"Your bid, {bidder}? "))) != price:
        if bid < price:
            print(f"{bid}? Far too low. Do I hear higher?")
        else:
            print(f"{bid}? Generous, but too high. Lower, if you please.")
    print("Going once, going twice... you guessed it. Sold!")


def main():
    """Run the sale."""
    display_title()
    bidder = input("Whom have I the honour of addressing? ")
    staying = "yes"
    while staying == "yes":
        play_game(bidder)
        staying = input("Shall the porter fetch the next lot (yes or no)? ").lower()


main()
