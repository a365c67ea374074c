# Jogo de dados para dois jogadores: quem passa do alvo perde.
# Fulano de Tal
import random


def get_yes_or_no(prompt):
    """Faz a pergunta prompt e devolve 'y' ou 'n'."""
    while True:
        resposta = input(prompt)
        if resposta in ('y', 'n'):
            return resposta
        print('Cartão amarelo! Please enter only y or n')


def get_value_between(msg, low, hi):
    """Mostra msg e devolve um inteiro entre low e hi."""
    print(msg)
    numero = int(input(f'Digite um número entre {low} e {hi}: '))
    while numero < low or hi < numero:
        numero = int(input(f'Pra fora! Entre {low} e {hi}: '))
    return numero


def roll(score, opp, target):
    """Mostra o placar e devolve o dado, ou 0."""
    print(f'Você {score} x {opp} Rival  (alvo: {target})')
    if get_yes_or_no('Vai chutar? (y/n) ') == 'n':
        print('Segurou a bola.')
        return 0
    dado = random.sample(range(1, 7), 1)[0]
    print(f'Gooool! Tirou {dado}!')
    return dado


def play_game(target):
    """Joga uma partida até target."""
    gols = {1: 0, 2: 0}
    rodada = 0
    while gols[1] != target or gols[2] != target:
        rodada += 1
        print(f'\n===== {rodada}ª rodada =====')
        for vez, outro in ((1, 2), (2, 1)):
            print(f'Bola com o Jogador {vez}')
            gols[vez] += roll(gols[vez], gols[outro], target)
            print(f'Jogador {vez} soma {gols[vez]}')
            if gols[vez] > target:
                print(f'Estourou! A taça é do Jogador {outro}, o campeão!')
                return
    print('Fim de jogo: empate!')


def main():
    revanche = 'y'
    while revanche == 'y':
        alvo = get_value_between('Qual é o alvo?', 7, 21)
        play_game(alvo)
        revanche = get_yes_or_no('Quer revanche? (y/n) ')
    print('Valeu, torcida!')


main()
