# Wim Dummyvar
# 17.10.2024
# guess two letters game
import sys,random
w="bellingham"
if len(sys.argv)>3: p=sys.argv[3];q=sys.argv[4]
else: p=w[int(random.random()*10)];q=w[int(random.random()*10)]
def turn(k,hp,hq):
    if hp and hq:
        print("you win!!")
    elif k==0:
        print("no trys left. anser: "+p+"/"+q)
    else:
        g=input("? ")
        if not hp:
            hp=g==p
            print("#1 yes" if hp else "#1 no")
        if not hq:
            hq=g==q
            print("#2 yes" if hq else "#2 no")
        turn(k-1,hp,hq)
print("2 hiden letters from",w,"- guess em")
turn(int(sys.argv[1]),False,False)
