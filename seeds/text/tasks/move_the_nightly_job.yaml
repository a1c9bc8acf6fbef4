move_the_nightly_job_kind: [price import, stock import, readings import, orders sync, deliveries sync, usage import, catalogue sync,
  invoice import]
move_the_nightly_job_about:
  - The <matter>. Loads the nightly file from <supplier.organisation>. Took about ten minutes on the sample file.
  - Nightly <matter>, from the file that <supplier.organisation> sends. First estimate was a quarter of an hour.
move_the_nightly_job_follower: [morning-digest, exceptions-mailer, summary-publisher, dashboard-refresh]
move_the_nightly_job_follows:
  - Reports on what the <matter> loaded. Must start exactly <gap> minutes after that job starts. Hosted elsewhere, so maintenance doesn't affect it.
  - Sends out the results of the <matter>. Keep its start exactly <gap> minutes after that job's start. It runs off site, and can ignore maintenance windows.
move_the_nightly_job_bystander: [old-file-sweep, archive-trim, folder-tidy]
move_the_nightly_job_apart:
  - Deletes <matter> files that are over 30 days old. Its timing doesn't depend on any other job.
  - Compresses last month's logs of the <matter>. Independent of when that runs.
move_the_nightly_job_run: ["Loaded <40..90>,<100..999> rows. The file was a day old.", "Finished, but on the previous night's file.", "Full file, <40..90>,<100..999> rows."]
move_the_nightly_job_query:
  - The job for <it> keeps picking up stale data. Move it to the earliest quarter hour after <supplier.first>'s file lands at which a whole run, going by its recent ones, stays out of <admin.first>'s maintenance window. Still every night, and keep whatever hangs on it in step.
  - Reschedule <it>, please. Nightly, on a quarter hour, as early as it can be once the feed is in (<supplier.first> gave the time), with no part of the run in the window <admin.first> told me about. Use how long it really takes. Anything timed off it moves too.
  - "fix the schedule for <it>: first :00/:15/:30/:45 after the file from <supplier.first> arrives where it won't overlap <admin.first>'s maintenance (see its run history for length). every night as now, and sort out any job that depends on it"
  - Can you retime <it>? I want the first quarter-hour start each night that's after <supplier.first>'s delivery and lets a run of the usual real length miss <admin.first>'s downtime altogether. Don't leave dependent jobs behind.
move_the_nightly_job_feed_says:
  - Our file for the <matter> will be with you at <value> each night, your time.
  - You can count on the <matter> file from <value>, by your clock, every night.
  - We've fixed the nightly delivery for the <matter> at <value> your time. Before that you'd get the old file.
  - The export behind the <matter> finishes uploading at <value>, local to you, seven nights a week.
  - For the <matter>, the time at which the new data lands is <value> where you are.
  - {only: brisk, text: "<Matter> feed lands <value> nightly, your time."}
  - {only: warm, text: "Sorry about all the stale data! The <matter> file will reach you at <value> your time every night."}
  - {only: formal, text: "Please note that the file for the <matter> is delivered daily at <value>, your local time."}
move_the_nightly_job_feed_revised:
  - We're shifting the <matter> file to <value>, your time.
  - Our batch has been reordered, so the <matter> feed now lands at <value> your time.
  - There's a new nightly delivery time for the <matter>, <value> by your clock.
move_the_nightly_job_feed_opener:
  - Our overnight processing is changing, which affects the <matter>. I'll send a time.
  - I gather the <matter> has been reading old files. I'm asking when ours really goes out.
  - Midnight is too early for the <matter>, I'm afraid. Let me get you a proper time.
move_the_nightly_job_feed_aside: [The columns stay the same., The file has grown a lot since the sample., The folder and login haven't changed.]
move_the_nightly_job_feed_excuse: [That was another customer's slot., I was given the timing of our test system.]
move_the_nightly_job_feed_reported: [that the <matter> file lands at <value>, that the feed for the <matter> comes in at <value>]
move_the_nightly_job_feed_other: [The file for the <other> would reach you at <value>., We've pencilled the <other> feed in for <value>.]
move_the_nightly_job_window_says:
  - The server that runs the <matter> has one maintenance window, <value> every night.
  - Keep the <matter> out of <value>. That's the nightly maintenance slot, and the only one.
  - Nightly downtime for the machine behind the <matter> is <value>. Anything still running gets killed.
  - I've set the maintenance window that affects the <matter> to <value>, each night.
  - The database for the <matter> is offline from <value> nightly, and up the rest of the time.
  - {only: brisk, text: "Maintenance on the <matter> box: <value>, nightly."}
  - {only: warm, text: "Hope this doesn't wreck your plans, but the nightly window on the <matter> server is <value>."}
  - {only: formal, text: "The host of the <matter> is unavailable for maintenance from <value> each night."}
move_the_nightly_job_window_revised:
  - I've moved the maintenance window for the <matter> to <value>.
  - The nightly downtime on the <matter> server is now <value> instead.
  - New window for the <matter> machine, <value>, in place of the old one.
move_the_nightly_job_window_opener:
  - The server under the <matter> is getting a nightly maintenance window. Times to come.
  - Before you retime the <matter>, wait for me to fit the backups in.
  - I need a quiet stretch each night on the machine that does the <matter>. I'll tell you when.
move_the_nightly_job_window_aside: [It's backups first and then patches., Weekends are no different., The disk is filling up again too.]
move_the_nightly_job_window_excuse: [I was looking at the other server., The backup people hadn't agreed to it.]
move_the_nightly_job_window_reported: [that the <matter> server is down from <value>, that maintenance for the <matter> is <value>]
move_the_nightly_job_window_other: [The machine for the <other> is down from <value>., Maintenance for the <other> is <value> on its own server.]
