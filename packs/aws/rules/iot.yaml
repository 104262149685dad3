# With no `commands`, this holds beside --generate-cli-skeleton too, which still writes the files.
- when: [--certificate-pem-outfile or --private-key-outfile or --public-key-outfile]
  effect: writes-file
  matches: [iot create-certificate-from-csr --certificate-pem-outfile c.pem --generate-cli-skeleton=output]
