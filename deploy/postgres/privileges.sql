-- Who may do what in a team's ledger. Run it in the ledger's database, as the owner of the tables or a superuser,
-- once `cligate audit verify` has made them. It can be run again. Then give each login one of the three roles:
--
--   cligate_member    records calls, makes requests, spends and revokes grants
--   cligate_approver  also issues grants and approves requests
--   cligate_server    the same in anybody's name, for `cligate serve`, which checks who logs in
--
-- Only the owner can change or remove a record, and so only the owner can run `cligate audit prune`.
BEGIN;

DO $$ DECLARE name text; BEGIN
  FOREACH name IN ARRAY ARRAY['cligate_member', 'cligate_approver', 'cligate_server'] LOOP
    IF to_regrole(name) IS NULL THEN
      EXECUTE format('CREATE ROLE %I NOLOGIN', name);
    END IF;
  END LOOP;
END $$;
GRANT cligate_member TO cligate_approver;
GRANT cligate_approver TO cligate_server;

REVOKE ALL ON cligate_head, cligate_records, cligate_batches, cligate_grants, cligate_spending
  FROM PUBLIC, cligate_member, cligate_approver, cligate_server;
GRANT SELECT, UPDATE (seq, hash)       ON cligate_head                     TO cligate_member;
GRANT SELECT, INSERT                   ON cligate_records, cligate_batches TO cligate_member;
GRANT SELECT, INSERT, UPDATE (spent)   ON cligate_spending                 TO cligate_member;
GRANT SELECT, UPDATE (revoked)         ON cligate_grants                   TO cligate_member;
GRANT INSERT                           ON cligate_grants                   TO cligate_approver;

-- A request and an approval bear the login that made them, or one person could pass for two.
CREATE OR REPLACE FUNCTION cligate_check_record() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog AS $$ BEGIN
  IF pg_has_role((SELECT relowner FROM pg_class WHERE oid = TG_RELID), 'USAGE') THEN
    RETURN NEW;
  ELSIF NEW.event = 'pruned' OR NEW.event = 'granted' AND NOT pg_has_role('cligate_approver', 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = format('%s cannot record that something was %s', session_user, NEW.event);
  ELSIF NOT pg_has_role('cligate_server', 'USAGE') AND (
    lower(split_part(NEW.username, '@', 1)) <> lower(split_part(session_user, '@', 1)) OR NEW.body::json ->> 'user' IS DISTINCT FROM NEW.username
  ) THEN
    RAISE insufficient_privilege USING MESSAGE = format('the database login %s cannot act as %s', session_user, NEW.username);
  END IF;
  RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER cligate_check BEFORE INSERT ON cligate_records
  FOR EACH ROW WHEN (NEW.event IN ('requested', 'granted', 'pruned')) EXECUTE FUNCTION cligate_check_record();

-- What is revoked or spent stays so, or to take that back would be to grant.
CREATE OR REPLACE FUNCTION cligate_check_grant() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  RAISE insufficient_privilege USING MESSAGE = format('grant %s has been revoked or used', OLD.id);
END $$;
CREATE OR REPLACE TRIGGER cligate_check BEFORE UPDATE ON cligate_grants
  FOR EACH ROW WHEN (OLD.revoked AND NOT NEW.revoked) EXECUTE FUNCTION cligate_check_grant();

CREATE OR REPLACE FUNCTION cligate_check_spending() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog AS $$ BEGIN
  IF EXISTS (
    SELECT FROM json_each_text(NEW.spent::json) after FULL JOIN json_each_text(OLD.spent::json) before USING (key)
    WHERE coalesce(after.value::numeric, 0) < coalesce(before.value::numeric, 0)
  ) THEN
    RAISE insufficient_privilege USING MESSAGE = format('what grant %s has spent cannot go down', NEW.grant_id);
  END IF;
  RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER cligate_check BEFORE INSERT OR UPDATE ON cligate_spending
  FOR EACH ROW EXECUTE FUNCTION cligate_check_spending();

COMMIT;
