<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ lang }}">
<id>{{ feed_id }}</id>
<title>{{ campaign }}</title>
<updated>{{ updated }}</updated>
<author><name>{{ campaign }}</name></author>
<link href="{{ base }}index.html"/>
<link rel="self" href="{{ base }}feed.xml"/>
{% for story in stories %}
<entry>
<id>{{ feed_id }}:{{ story.number }}</id>
<title>{{ story.name }}. {{ story.headlines[0] }}</title>
<updated>{{ story.time }}</updated>
<link href="{{ base }}round-{{ story.number }}.html"/>
<summary>{{ story.summary }}</summary>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
{% for chapter in story.chapters %}<h2>{{ chapter.title }}</h2>{% for passage in chapter.passages if passage.text %}<p>{% if passage.speaker %}<b>{{ v.name("player", passage.speaker) }}:</b> {% endif %}{{ passage.text if passage.markdown or passage.is_post else whole(passage.html) }}</p>{% endfor %}{% endfor %}
</div></content>
</entry>
{% endfor %}
</feed>
