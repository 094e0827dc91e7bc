format: 1
campaign: liniya-fronta-kampaniya-7d8db1
id: "cedar"
name: "Кедр"
age: age1dwcd9p7wlcphpykyddr5h3n785rxs8fj0v88h4mn47z5z8mss56slnhmvt
sign: zJT+9vHGUh3MEW6V8k0F7gcwq/ZU3jqa/BWJXyeY08E=
signature: uQBZkITrS8vAbLEs34e0qUvxk22QxKmPYuMC5cbjpwR0vCxyA+DZZPSSeWhdKFZbdQLbLs9R8WF+cO1bJpB6Bg==
