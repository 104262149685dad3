- commands: [ssm get-parameter*]
  when: ["--with-decryption or @input jq{.WithDecryption}"]
  unless: [--no-with-decryption]
  effect: prints-secret
  instead: Run it without --with-decryption, and do not store the ciphertext that it shows. The user can read a secure value in a terminal.
  matches: [ssm get-parameter --name k --with-decrypt, 'ssm get-parameters --cli-input-yaml "WithDecryption: true"', ssm get-parameter --cli-input-json file://in.json]
  misses: [ssm get-parameter --name k --with-decryption --no-with-decryption]
  files: {in.json: '{"WithDecryption": true}'}

- commands: [ssm start-session]
  effect: runs-code
  why: starts a plugin and a session on the instance
- commands: [ssm start-session]
  unless: [--document-name]
  terminal: true
  instead: Run one command with ssm send-command, or ask the user to open the session in a terminal.
  matches: [ssm start-session --target i-1]
- commands: [ssm resume-session]
  effect: prints-secret
  instead: Ask the user to open the session in a terminal.
