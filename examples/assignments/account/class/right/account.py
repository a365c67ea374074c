class Overdrawn(ValueError):
    pass


class Account:
    def __init__(self, start=0):
        self._start = start
        self._log = []

    @property
    def balance(self):
        return float(self._start + sum(self._log))

    def deposit(self, amount):
        self._log.append(amount)
        return self.balance

    def withdraw(self, amount):
        if self.balance - amount < 0:
            raise Overdrawn(f"Only {self.balance} left")
        print("Here is your money.")
        return self.deposit(-amount)

    def extremes(self):
        if self._log:
            ordered = sorted(self._log)
            return ordered[0], ordered[-1]

    def __str__(self):
        return "Balance: $%.2f" % self.balance


def close_empty(accounts):
    for account in list(accounts):
        if not account.balance:
            accounts.remove(account)


account = Account(float(input("Opening balance: ")))
print(account)
