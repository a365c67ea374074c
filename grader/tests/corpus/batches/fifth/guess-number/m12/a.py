import random
# Wim Dummyvar
def Display_Title(): print("GUESS NUMBER (1 to 10)")
def Play_Game():
    n=random.randint(0,9)+1
    m=["you guessed it","too high","too low"]
    k=1
    while k:
        g=int(input(">"))
        k=(g>n)-(g<n)
        print(m[k])
def main():
    Display_Title()
    Play_Game()
    while True:
        r=input("agane y/n ")
        if r=="n": raise SystemExit
        if r=="y": main()
        print("huh")
main()
