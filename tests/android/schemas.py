"""The real apps' tables for our data, with their constraints. Optional columns that play no part are left out."""

KEY = "integer primary key autoincrement"


def required(kind, names):
    """Room declares every column NOT NULL, with no default."""
    return ", ".join(f"`{name}` {kind} not null" for name in names.split())


SMS = "/data/user_de/0/com.android.providers.telephony/databases/mmssms.db"
CALLS = "/data/data/com.android.providers.contacts/databases/calllog.db"
CONTACTS = "/data/data/com.android.providers.contacts/databases/contacts2.db"
EVENTS = "/data/data/org.fossify.calendar/databases/events.db"
ALARMS = "/data/user_de/0/com.google.android.deskclock/databases/alarms.db"
NOTES = "/data/data/org.fossify.notes/databases/notes.db"
HABITS = "/data/data/org.isoron.uhabits/databases/uhabits.db"
EXPENSES = "/data/data/org.totschnig.myexpenses/databases/data"

SCHEMAS = {
    SMS: f"""
        create table canonical_addresses (_id {KEY}, address text);
        create table threads (_id {KEY}, date integer default 0, message_count integer default 0, recipient_ids text,
            snippet text, read integer default 1, archived integer default 0, type integer default 0);
        create table sms (_id integer primary key, thread_id integer, address text, date integer,
            date_sent integer default 0, read integer default 0, status integer default -1, type integer, body text,
            locked integer default 0, seen integer default 0);
        create trigger sms_update_thread_on_insert after insert on sms begin
            update threads set date = strftime('%s', 'now') * 1000, snippet = new.body,
                message_count = (select count(*) from sms where thread_id = new.thread_id and type != 3)
            where _id = new.thread_id;
        end;""",
    CALLS: f"""
        create table calls (_id {KEY}, number text, presentation integer not null default 1, date integer,
            duration integer, type integer, features integer not null default 0, new integer, name text,
            is_read integer, photo_id integer not null default 0);""",
    CONTACTS: f"""
        create table mimetypes (_id {KEY}, mimetype text not null unique);
        create table raw_contacts (_id {KEY}, deleted integer not null default 0,
            aggregation_mode integer not null default 0, sort_key text collate PHONEBOOK);
        create index raw_contact_sort_key1_index on raw_contacts (sort_key);
        create table data (_id {KEY}, mimetype_id integer not null references mimetypes,
            raw_contact_id integer not null references raw_contacts,
            {", ".join(f"data{number} text" for number in range(1, 16))});
        create trigger raw_contacts_deleted before delete on raw_contacts begin
            delete from data where raw_contact_id = old._id;
        end;""",
    EVENTS: f"""
        create table events (id {KEY},
            {required("text", "title location description repetition_exceptions attendees import_id time_zone source")},
            {required("integer", "start_ts end_ts repeat_interval repeat_rule repeat_limit flags event_type")},
            {required("integer", "reminder_1_minutes reminder_2_minutes reminder_3_minutes")},
            {required("integer", "reminder_1_type reminder_2_type reminder_3_type")},
            {required("integer", "parent_id last_updated availability color type status")});""",
    ALARMS: f"""
        create table alarm_templates (_id integer primary key, external_uuid text, label text not null, ringtone text,
            {required("integer", "hour minutes daysofweek enabled vibrate")},
            delete_after_use integer not null default 0, wakeup integer not null default 0);
        create table alarm_instances (_id integer primary key, label text not null, ringtone text,
            {required("integer", "year month day hour minutes vibrate alarm_state")},
            alarm_id integer references alarm_templates);""",
    NOTES: f"""
        create table notes (id {KEY}, {required("text", "title value path protection_hash")},
            {required("integer", "type protection_type is_read_only")});""",
    HABITS: f"""
        create table Habits (id {KEY}, name text, description text, question text, uuid text, archived integer,
            color integer, highlight integer, position integer, freq_num integer, freq_den integer,
            reminder_hour integer, reminder_min integer, reminder_days integer not null default 127,
            type integer not null default 0, target_type integer not null default 0,
            target_value real not null default 0, unit text not null default '');
        create table Repetitions (id {KEY}, {required("integer", "habit timestamp value")}, notes text);
        create unique index idx_repetitions_habit_timestamp on Repetitions (habit, timestamp);""",
    EXPENSES: f"""
        create table accounts (_id {KEY}, label text not null, opening_balance integer, description text,
            currency text not null, uuid text unique, grouping text not null default 'NONE',
            type text not null default 'CASH' check (type in ('CASH', 'BANK', 'CCARD', 'ASSET', 'LIABILITY')));
        create table categories (_id {KEY}, label text not null, label_normalized text, parent_id integer,
            unique (label, parent_id));
        insert into categories (_id, label, parent_id) values (0, '__SPLIT_TRANSACTION__', 0);
        create table payee (_id {KEY}, name text not null unique, name_normalized text);
        create table transactions (_id {KEY}, comment text, date datetime not null, value_date datetime not null,
            amount integer not null, cat_id integer references categories, payee_id integer references payee,
            account_id integer not null references accounts, parent_id integer, status integer default 0, uuid text,
            cr_status text not null default 'RECONCILED'
                check (cr_status in ('UNRECONCILED', 'CLEARED', 'RECONCILED', 'VOID')),
            unique (account_id, uuid, status));""",
}
