version: 1
sites: []
