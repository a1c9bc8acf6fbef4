reconcile_exports_account: [consumables account, sundries account, trade account, supplies ledger, purchase ledger, call-off account,
  running account]
reconcile_exports_query:
  - Our export and the supplier's for <it> don't agree (both are on my computer). List the invoices whose totals differ by more than <boss.first> lets go, up to the cut-off <peer.first> gave.
  - Reconcile the CSVs on my computer for <it>, ours against the supplier's, invoice by invoice. Stop at <peer.first>'s cut-off, and only keep gaps bigger than <boss.first>'s tolerance.
  - "need the real mismatches on <it>, our CSV v the supplier's, both saved in my files. compare each invoice's total. <boss.first> said how big a gap matters and <peer.first> said what date to go up to."
  - Which invoices on <it> do we have to query? Compare invoice totals in our saved export and the supplier's, using the tolerance from <boss.first> and the last date from <peer.first>.
reconcile_exports_layout:
  - My notes have the account number. Write them to <target> with just the columns ref, ours and theirs. Spell refs our way, and put 0 where one side hasn't got the invoice.
  - The files go by the account number in my notes. Save as <target>, one row an invoice, columns ref (as in our file), ours, theirs, and no total. An invoice that one side lacks counts as 0 there, and is written so.
reconcile_exports_faulty:
  - Please don't use the <matter> export dated <made>. It was pulled from our training system. Go by our other one.
  - The export of the <matter> that we ran on <made> has test figures in it, I'm sorry to say. Only the one with a different date is good.
  - Our <matter> file of <made> came out of a broken report, so bin that and work from the other export.
reconcile_exports_tolerance_says:
  - On the <matter>, only query an invoice if it's out by more than <value>.
  - The tolerance for the <matter> is <value> an invoice, in either direction.
  - A gap on the <matter> isn't worth anyone's time unless it's over <value>.
  - I'm content to let invoices on the <matter> differ by up to <value> each. List anything beyond that.
  - When you check the <matter>, draw the line at <value> per invoice, whoever it favours.
  - {only: brisk, text: "<Matter>: ignore gaps up to <value>. Query the rest."}
  - {only: warm, text: "Don't lose an evening to the <matter>. If an invoice is within <value>, let it go."}
  - {only: formal, text: "Discrepancies on the <matter> are to be reported where they exceed <value> on a single invoice."}
reconcile_exports_tolerance_revised:
  - I'm changing the tolerance on the <matter> to <value> an invoice.
  - For the <matter>, make the line <value> instead.
  - Having thought about it, gaps on the <matter> matter once they're over <value>.
reconcile_exports_tolerance_opener:
  - We can't chase every small gap on the <matter>. I'll give you a threshold.
  - I hear the <matter> doesn't balance. Let me think about how fussy to be.
  - Before anyone writes to the supplier about the <matter>, I want to set a tolerance.
reconcile_exports_tolerance_aside: [I'd like to send them one list and be done., Keep it friendly with them., Half of it will be delivery charges.]
reconcile_exports_tolerance_excuse: [I was quoting last year's rule., That figure was for a much bigger account.]
reconcile_exports_tolerance_reported: [that the tolerance on the <matter> is <value>, that gaps under <value> on the <matter> get written off]
reconcile_exports_tolerance_other: [The tolerance for the <other> is <value>., On the <other> you can let up to <value> go.]
reconcile_exports_cutoff_says:
  - Check the <matter> for invoices dated up to and including <value>. Later ones wait for next time.
  - The last invoice date that counts for the <matter> is <value>.
  - I closed the period on the <matter> at the end of <value>, so stop after that day.
  - This round of the <matter> takes in everything dated <value> or earlier.
  - Anything on the <matter> dated after <value> is still being keyed in, so leave it out.
  - {only: brisk, text: "<Matter> cut-off: <value>, inclusive."}
  - {only: warm, text: "To save you some work, the <matter> only needs checking to the end of <value>."}
  - {only: formal, text: "The reconciliation of the <matter> covers invoices dated on or before <value>."}
reconcile_exports_cutoff_revised:
  - The cut-off for the <matter> has moved to <value>, inclusive.
  - Take the <matter> to the end of <value> instead.
  - I've redone the period on the <matter>, and its last day is now <value>.
reconcile_exports_cutoff_opener:
  - The exports for the <matter> run past the period that we're closing. I'll say where to stop.
  - I'm finding out how far the <matter> has been posted.
  - You'll need a cut-off for the <matter>. I'm on it.
reconcile_exports_cutoff_aside: [Their system bills deposits as separate lines., The paper copies are in the grey folder., They never sort their file.]
reconcile_exports_cutoff_excuse: [I had the wrong period open., I was going by the date of posting.]
reconcile_exports_cutoff_reported: [that the <matter> is only being checked up to <value>, that the cut-off on the <matter> is <value>]
reconcile_exports_cutoff_other: [The cut-off for the <other> is <value>., I've closed the <other> at the end of <value>.]
reconcile_exports_where_says:
  - The <matter> is <value> with <supplier.organisation>. Their exports and ours both have that in the file name.
  - Account number for the <matter>, which I can never remember, is <value>. I name the CSVs after it.
  - Quote <value> when ringing <supplier.first> about the <matter>. The exports are saved under that too.
