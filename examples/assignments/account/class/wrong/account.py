class Account:
    def __init__(self, balance=0):
        self.balance = balance
        self.changes = []

    def deposit(self, amount):
        self.balance += amount
        self.changes.append(amount)

    def withdraw(self, amount):
        self.deposit(-amount)
        if self.balance < 0:
            raise ValueError("no money")

    def extremes(self):
        if len(self.changes) > 0:
            return [min(self.changes), max(self.changes)]

    def __str__(self):
        return f"Balance: ${self.balance:.2f}"


def close_empty(accounts):
    for account in accounts:
        if account.balance == 0:
            accounts.remove(account)
