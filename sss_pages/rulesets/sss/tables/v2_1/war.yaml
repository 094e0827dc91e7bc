war: {}
