"""A process for the kill test: earns one XP at a time, and prints each total that is saved."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

from eatgrow.profile.account import Account
from eatgrow.profile.progress.career import record_score
from eatgrow.profile.storage.saver import Saver
from eatgrow.profile.storage.store import ProfileStore

store = ProfileStore(Path(sys.argv[1]))
profile, news = store.open()
assert not news, news
saver = Saver(store, profile, adopt=sys.exit, tell=sys.exit)
account = Account(profile, SimpleNamespace(now=time.time), saver.save, lambda: store.writer)
while True:
    print(account.profile.totals.get("xp", 0), flush=True)
    with account.one_save():
        account.add_to_totals({"xp": 1})
        record_score(account, "twin", account.profile.totals["xp"])
    saver.wait()
