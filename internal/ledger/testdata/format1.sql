-- A ledger of format 1: pg_dump of what the release d26b526 wrote. Never edit it to make a test pass.
CREATE TABLE public.cligate_grants (
    id text NOT NULL,
    expires bigint NOT NULL,
    revoked boolean NOT NULL,
    terms text NOT NULL
);
CREATE TABLE public.cligate_head (
    version integer NOT NULL,
    seq bigint NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.cligate_records (
    seq bigint NOT NULL,
    micros bigint NOT NULL,
    event text NOT NULL,
    cli text NOT NULL,
    command text NOT NULL,
    verdict text NOT NULL,
    code text NOT NULL,
    grant_id text NOT NULL,
    username text NOT NULL,
    body text NOT NULL,
    hash text NOT NULL
);
CREATE TABLE public.cligate_spending (
    grant_id text NOT NULL,
    day text NOT NULL,
    spent text NOT NULL
);
INSERT INTO public.cligate_grants VALUES ('42a7kryr43', 1801678716749833, false, '{"cli":"git","command":"tag","operands":null,"target":{"branch":["main"],"repository":["/tmp/team/work"]},"daily":{"calls":3},"issued":"2027-01-04T18:18:36.74983383Z","expires":"2027-02-03T18:18:36.74983383Z","by":"ann@desk"}');
INSERT INTO public.cligate_grants VALUES ('yvz3zlgrkk', 1801678718043640, true, '{"cli":"git","command":"branch","operands":null,"target":{"branch":["main"],"repository":["/tmp/team/work"]},"issued":"2027-01-04T18:18:38.043640138Z","expires":"2027-02-03T18:18:38.043640138Z","by":"ann@desk"}');
INSERT INTO public.cligate_head VALUES (1, 9, '37ff40c5928f472e310b405965c6a58c975d8ba6fd4c70e93519eb62b3aab528');
INSERT INTO public.cligate_records VALUES (1, 1799086715659702, 'read', 'git', 'log', 'read-only', '', '', 'ann@desk', '{"time":"2027-01-04T18:18:35.659702766Z","event":"read","user":"ann@desk","cli":"git","command":"log","argv":["log","--grep","it''s é…\\ $1"],"dir":"/tmp/team/work","verdict":"read-only","exit_code":0,"ms":3}', '58bb3e0b73de39f13e5855bead0b8f8d185e5ae3f47cb7c31d662d3883b042e5');
INSERT INTO public.cligate_records VALUES (2, 1799086716798191, 'granted', 'git', 'tag', '', '', '42a7kryr43', 'ann@desk', '{"time":"2027-01-04T18:18:36.798191397Z","event":"granted","user":"ann@desk","cli":"git","command":"tag","grant":"42a7kryr43","terms":{"cli":"git","command":"tag","operands":null,"target":{"branch":["main"],"repository":["/tmp/team/work"]},"daily":{"calls":3},"issued":"2027-01-04T18:18:36.74983383Z","expires":"2027-02-03T18:18:36.74983383Z","by":"ann@desk"}}', 'd6d76f63d5eb3271c2d0862117e08a3bbd9c6bea525aaeb8977130b3a21e1da5');
INSERT INTO public.cligate_records VALUES (3, 1799086718064528, 'granted', 'git', 'branch', '', '', 'yvz3zlgrkk', 'ann@desk', '{"time":"2027-01-04T18:18:38.064528895Z","event":"granted","user":"ann@desk","cli":"git","command":"branch","grant":"yvz3zlgrkk","terms":{"cli":"git","command":"branch","operands":null,"target":{"branch":["main"],"repository":["/tmp/team/work"]},"issued":"2027-01-04T18:18:38.043640138Z","expires":"2027-02-03T18:18:38.043640138Z","by":"ann@desk"}}', '810f15c54c0292ab4fbc6232b8bd50534f81b224b72e107db5a43617f52fffc7');
INSERT INTO public.cligate_records VALUES (4, 1799086718133086, 'started', 'git', 'tag', 'confirm', '', '42a7kryr43', 'ann@desk', '{"time":"2027-01-04T18:18:38.133086411Z","event":"started","user":"ann@desk","call":"FM4TV6V456T3","cli":"git","command":"tag","argv":["tag","v1"],"dir":"/tmp/team/work","target":{"branch":"main","repository":"/tmp/team/work"},"verdict":"confirm","approval":"grant","grant":"42a7kryr43","spent":{"calls":1}}', '122f48896a1392203a69bc037c87186424fa25d37344e90f582dbeaf82f3ac70');
INSERT INTO public.cligate_records VALUES (5, 1799086718149180, 'finished', 'git', 'tag', 'confirm', '', '', 'ann@desk', '{"time":"2027-01-04T18:18:38.149180149Z","event":"finished","user":"ann@desk","call":"FM4TV6V456T3","cli":"git","command":"tag","argv":["tag","v1"],"dir":"/tmp/team/work","target":{"branch":"main","repository":"/tmp/team/work"},"verdict":"confirm","approval":"grant","exit_code":0,"ms":11}', 'd0ccd13259620ecbf8b767a60265a829b24e8989cf2ff18d3857db99a1f8667b');
INSERT INTO public.cligate_records VALUES (6, 1799086718238277, 'started', 'git', 'tag', 'confirm', '', '42a7kryr43', 'ann@desk', '{"time":"2027-01-04T18:18:38.238277638Z","event":"started","user":"ann@desk","call":"E6E3XUST5F5R","cli":"git","command":"tag","argv":["tag","v2"],"dir":"/tmp/team/work","target":{"branch":"main","repository":"/tmp/team/work"},"verdict":"confirm","approval":"grant","grant":"42a7kryr43","spent":{"calls":1}}', 'b8cbcffd7572d619e42a85bcbd1d6a2cbf7b32a059553d552891fddf7ae17770');
INSERT INTO public.cligate_records VALUES (7, 1799086718248654, 'finished', 'git', 'tag', 'confirm', '', '', 'ann@desk', '{"time":"2027-01-04T18:18:38.248654009Z","event":"finished","user":"ann@desk","call":"E6E3XUST5F5R","cli":"git","command":"tag","argv":["tag","v2"],"dir":"/tmp/team/work","target":{"branch":"main","repository":"/tmp/team/work"},"verdict":"confirm","approval":"grant","exit_code":0,"ms":6}', 'da1c4b6b1d4fa0946be5d64fc9de244955835c934ff90576be53991e24083913');
INSERT INTO public.cligate_records VALUES (8, 1799086718273500, 'revoked', 'git', 'branch', '', '', 'yvz3zlgrkk', 'ann@desk', '{"time":"2027-01-04T18:18:38.273500518Z","event":"revoked","user":"ann@desk","cli":"git","command":"branch","grant":"yvz3zlgrkk"}', '607829abdf0b2fedf590d5d73a814014844d12c72467c788c17fef286ba4c517');
INSERT INTO public.cligate_records VALUES (9, 1799086718323786, 'refused', 'git', 'credential fill', 'never', 'mcp_command_never', '', 'ann@desk', '{"time":"2027-01-04T18:18:38.323786647Z","event":"refused","user":"ann@desk","cli":"git","command":"credential fill","argv":["credential","fill"],"dir":"/tmp/team/work","verdict":"never","code":"mcp_command_never","message":"git credential fill is never run for an agent: prints a credential or a secret''s value"}', '37ff40c5928f472e310b405965c6a58c975d8ba6fd4c70e93519eb62b3aab528');
INSERT INTO public.cligate_spending VALUES ('42a7kryr43', '2027-01-04', '{"calls":2}');
ALTER TABLE ONLY public.cligate_grants
    ADD CONSTRAINT cligate_grants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.cligate_records
    ADD CONSTRAINT cligate_records_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.cligate_spending
    ADD CONSTRAINT cligate_spending_pkey PRIMARY KEY (grant_id, day);
CREATE INDEX cligate_expiry ON public.cligate_grants USING btree (expires);
CREATE INDEX cligate_search ON public.cligate_records USING btree (seq, micros, event, cli, command, verdict, code, grant_id, username);
