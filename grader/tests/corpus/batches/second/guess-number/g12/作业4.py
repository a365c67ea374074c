# -*- coding: utf-8 -*-
# @Author : Wu Mingshi
import random
def displayTitle():
    print('【猜数字 guess number game】')
def playGame():
    ans=random.randint(0,9)+1
    l,r=1,10
    while True:
        x=int(input('please input（%d~%d）：'%(l,r)))
        if x>ans:
            print('%d too high！'%x)
            r=min(r,x-1)
        elif x<ans:
            print('%d too low！'%x)
            l=max(l,x+1)
        else:
            print('congratulation，you guessed it！')
            return
def main():
    displayTitle()
    f='yes'
    while f=='yes':
        playGame()
        f=input('whether continue（yes/no）：')
main()
