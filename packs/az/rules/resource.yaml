- commands: [resource invoke-action]
  when: ['--action /(?i)(?:.*\/)?(?:(?:list|regenerate|get|renew)\w*(?:keys?|secrets?|credentials?|connectionStrings?|sas|callbackUrl|token)|publishxml|list)/']
  effect: prints-secret
  instead: &show The user can run it in a terminal. resource show gives the resource's settings.
  matches: [resource invoke-action --action listKeys]
  misses: [resource invoke-action --action restart]
- commands: [resource show]
  when: ['--* /(?i)(?:.*\/)?sharedkey\/?/']
  effect: prints-secret
  instead: *show
  matches: [resource show --ids /subscriptions/1/connections/office/sharedkey]
