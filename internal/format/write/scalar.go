package write

// Name spells an id or a condition as one value of YAML, or else of JSON.
func Name(text string, asJSON bool) string {
	if asJSON {
		return string(jsonString(nil, text))
	}
	return string(yamlScalar(nil, word(text)))
}
