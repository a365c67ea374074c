# -*- coding: utf-8 -*-
"""
Created on Sun Feb 23 22:10:03 2025
@author: Wu Mingshi
two people throw dice, who over the target is lose
"""
import random
def get_yes_or_no(prompt):
    # 输入 y 或 n 并返回
    s=input(prompt)
    while s not in {'y':1,'n':0}:
        s=input('Please enter onley y or n！\n'+prompt)
    return s
def get_value_between(msg,low,hi):
    # 返回范围内的整数
    print(msg)
    while True:
        x=int(input('please input（{}≤x≤{}）：'.format(low,hi)))
        if x in range(low,hi+1):
            return x
def roll(score,opp,target):
    # 返回点数，不掷返回 0
    print('self：{}，enemy：{}，aim：{}'.format(score,opp,target))
    if get_yes_or_no('whether throw（y/n）：')!='y':
        return 0
    x=random.randint(0,5)+1
    print('point：%d'%x)
    return x
def play_game(target):
    # 一局游戏
    s={'A':0,'B':0}
    print('player A go first，player B go second')
    while True:
        for p,q in ('AB','BA'):
            s[p]+=roll(score=s[p],opp=s[q],target=target)
            print('player %s total：%d'%(p,s[p]))
            if s[p]>target:
                print('player %s is boom，player %s is win'%(p,q))
                return
        if set(s.values())=={target}:
            print('no win no lose，draw game')
            return
def main():
    f='y'
    while f=='y':
        play_game(get_value_between('set the aim',7,21))
        f=get_yes_or_no('whether continue（y/n）：')
main()
