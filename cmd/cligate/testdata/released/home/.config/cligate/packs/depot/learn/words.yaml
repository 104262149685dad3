crate: [hamper]
