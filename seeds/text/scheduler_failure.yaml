scheduler_failures:
  - status: failed
    seconds: <8..40>
    error: 'Could not write output: no space left on device.'
    rerun: Run by hand after clearing old output.
    says: >-
      <job.name> failed, disk was full of its own old files. Cleared and rerun. It needs to tidy up
      after itself really
  - status: timeout
    seconds: 1800
    error: No response from source after 30 minutes.
    rerun: Second attempt, normal speed.
    says: <job.name> timed out. Worked first go when I reran it, so no idea. Will watch the next one.
  - status: failed
    seconds: <1..4>
    error: 'Sign-in refused: the service account has expired.'
    rerun: Account renewed.
    says: "If you were waiting on <job.name>, it's done now. The account it runs under had expired."
  - status: failed
    seconds: <3..20>
    error: Expected 14 columns, found 15.
    rerun: Rerun with the new column ignored.
    says: >-
      Something added a column to the input for <job.name>. I've told it to ignore that. Does anyone
      know what it's for?
  - status: skipped
    seconds: 0
    error: Previous run still holds the lock.
    rerun: Stale lock removed.
    says: "<job.name> didn't start, it thought it was still running from before the restart. Sorted."
  - status: failed
    seconds: <2..9>
    error: Input is empty. Stopping so as not to overwrite the last result.
    rerun: Input had arrived late.
    says: <job.name> ran before its data turned up. Rerun and the numbers look normal
  - status: failed
    seconds: <2..9>
    error: Destination folder not found.
    rerun: Path updated.
    says: >-
      Whoever reorganised the folders, <job.name> was using one of them. Fixed, but please tell me next
      time.
  - status: failed
    seconds: <20..90>
    error: Invalid date in record <200..900>.
    rerun: Record corrected at source.
    says: one record dated 1900 stopped <job.name>. corrected it and reran
  - status: failed
    seconds: <30..120>
    error: Connection reset during transfer.
    rerun: Partial output deleted first.
    says: <job.name> got cut off halfway. If you opened the output earlier it was incomplete, use the
      new one.
