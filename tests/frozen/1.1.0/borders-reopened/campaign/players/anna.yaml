format: 1
campaign: bitva-za-granitsy-64f890
id: "anna"
name: "Анна"
age: age10dgw08j68ggt9wasdlclsw7fc7va30qcatwhsl3rncj5wgple9nqv3l6vh
sign: Tf9zlEJGo9SqyzzXdS2Yitqo8v0QFlEy8+4ltE+SH8k=
signature: cFKBfMrznGfbR63VDQgBXYz8tc/UxI27CCSgMTjse0oWQRu0iU4Z1AjzuhtiX3vzxKEhCeF+Qi3cX+d7VJVgDA==
