- commands: ["kms {*decrypt,decapsulate}"]
  effect: prints-secret
  why: gives the plain text of what was encrypted
  instead: The user can run it in a terminal. kms keys get-iam-policy shows who may decrypt.
- commands: ["kms {encrypt,raw-encrypt}"]
  effect: writes-file
  paths: [--plaintext-file]
  matches: [kms encrypt --plaintext-file ../notes]
