# Открытая часть ключа ведущего. Не меняйте этот файл.
format: 1
age: age1d46ynec6w9zvw8vfe8k46j6xhjfs79tt6traj8wmfhekk9pl04dsyrncfm
sign: WIeq2/z+5PC8zXseCXZ6sX6aV9d1cz8tz1g2Xh1Gjoo=
