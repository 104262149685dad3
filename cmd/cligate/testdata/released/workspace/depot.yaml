protect: from-yaml
---
protect: from-second-document
