interactions:
- request:
    body: grant_type=refresh_token&client_id=SCRUBBED&client_secret=SCRUBBED&refresh_token=SCRUBBED&scope=https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fgmail.readonly+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fgmail.drafts.create+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.freebusy+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.calendars.readonly+https%3A%2F%2Fwww.googleapis.com%2Fauth%2Fcalendar.events.owned.readonly
    headers:
      Content-Type:
      - application/x-www-form-urlencoded
    method: POST
    uri: http://127.0.0.1/token
  response:
    body:
      string: '{"access_token": "SCRUBBED", "token_type": "Bearer", "expires_in":
        3599, "scope": "https://www.googleapis.com/auth/gmail.readonly https://www.googleapis.com/auth/gmail.drafts.create
        https://www.googleapis.com/auth/calendar.freebusy https://www.googleapis.com/auth/calendar.calendars.readonly
        https://www.googleapis.com/auth/calendar.events.owned.readonly"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/calendar/v3/calendars/primary?alt=json
  response:
    body:
      string: '{"kind": "calendar#calendar", "id": "robin@fernhill.example", "timeZone":
        "America/Chicago"}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '--===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 1>


      GET /gmail/v1/users/me/profile?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 2>


      GET /gmail/v1/users/me/settings/sendAs?alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 3>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 4>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28appointment+OR+availability+OR+available+OR+breakfast+OR+calendar+OR+call+OR+chat+OR+coffee+OR+dinner+OR+interview+OR+lunch+OR+meet+OR+meeting+OR+postpone+OR+reschedule+OR+schedule+OR+scheduling+OR+slot+OR+slots+OR+sync+OR+talk+OR+zoom+OR+%22you+free%22+OR+%22catch+up%22+OR+%22get+together%22+OR+%22still+on%22+OR+%22work+for+you%22+OR+%22works+for+you%22+OR+%22find+a+time%22+OR+%22find+time%22+OR+%22have+time%22+OR+%22some+time%22+OR+%22suit+you%22+OR+%22touch+base%22+OR+%22how+about%22+OR+%22what+about%22+OR+%22can+we+move%22+OR+%22could+we+move%22+OR+%22can+we+push%22+OR+%22could+we+push%22+OR+%22can+we+do%22+OR+%22could+we+do%22+OR+%22can+you+do%22%29&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 5>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Asent+after%3A1803301200&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 6>


      GET /gmail/v1/users/me/messages?maxResults=500&q=-in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 7>


      GET /gmail/v1/users/me/threads?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial&alt=json
      HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 8>


      GET /gmail/v1/users/me/drafts?maxResults=500&alt=json HTTP/1.1

      Content-Type: application/json

      MIME-Version: 1.0

      accept: application/json

      accept-encoding: gzip, deflate

      user-agent: (gzip)

      x-goog-api-client: gdcl/2.204.1 gl-python/3.11.7

      authorization: Bearer SCRUBBED

      Host: 127.0.0.1



      --===============0==--

      '
    headers:
      content-type:
      - multipart/mixed; boundary="===============0=="
    method: POST
    uri: http://127.0.0.1/batch
  response:
    body:
      string: "--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID: <response-0
        + 1>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n{\"emailAddress\":
        \"robin@fernhill.example\", \"messagesTotal\": 14, \"historyId\": \"4711\"}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 2>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"sendAs\": [{\"sendAsEmail\": \"robin@fernhill.example\",
        \"displayName\": \"Robin Ashby\", \"signature\": \"<div>Robin Ashby<br>Fernhill
        Surveying</div>\", \"isPrimary\": true, \"isDefault\": true}, {\"sendAsEmail\":
        \"bookings@fernhill.example\", \"verificationStatus\": \"accepted\", \"signature\":
        \"Fernhill Bookings\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 3>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"},
        {\"id\": \"1a0011\", \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\":
        \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}, {\"id\": \"1a0007\", \"threadId\": \"1a0003\"},
        {\"id\": \"1a0005\", \"threadId\": \"1a0003\"}, {\"id\": \"1a0003\", \"threadId\":
        \"1a0003\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 4>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"},
        {\"id\": \"1a0011\", \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\":
        \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0009\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 6>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0018\",
        \"threadId\": \"1a000d\"}, {\"id\": \"1a0017\", \"threadId\": \"1a0011\"},
        {\"id\": \"1a0016\", \"threadId\": \"1a0009\"}, {\"id\": \"1a0015\", \"threadId\":
        \"1a0013\"}, {\"id\": \"1a0014\", \"threadId\": \"1a000f\"}, {\"id\": \"1a0009\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 7>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"threads\": [{\"id\": \"1a0013\", \"snippet\": \"Hi
        Tobias, Yes, Tuesday, March 2 at 3:00 PM Central Time still works for me.
        See you then. Robin Ashby Fernhill Surveying On Monday, March 1, 2027 at 6:00
        AM Tobias Renn &lt;tobias@larchwood.example&gt; wro\", \"historyId\": \"4711\"},
        {\"id\": \"1a0011\", \"snippet\": \"Hi Dara, Did you mean Thursday, March
        4 or Friday, March 5? I can do 9:30 AM Central Time on either day. Robin Ashby
        Fernhill Surveying On Monday, March 1, 2027 at 6:00 AM Dara Quill &lt;dara@stonecrop.e\",
        \"historyId\": \"4711\"}, {\"id\": \"1a000f\", \"snippet\": \"Hi Hana, Tuesday,
        March 2 at 10:00 AM Central Time works for me. Fernhill Bookings On Monday,
        March 1, 2027 at 6:00 AM Hana Kovac &lt;hana@millrace.example&gt; wrote: &gt;
        Hi Robin, &gt; &gt; Can we talk tomorrow at\", \"historyId\": \"4711\"}, {\"id\":
        \"1a000d\", \"snippet\": \"Hi Malik, That time doesn&#x27;t work for me, sorry.
        Would one of these suit you? All are Central Time. - Wednesday, March 3 at
        2:00 PM - Thursday, March 4 at 1:00 PM - Friday, March 5 at 2:00 PM Robin
        Ash\", \"historyId\": \"4711\"}, {\"id\": \"1a0009\", \"snippet\": \"Hi Ines,
        Yes, Wednesday, March 3 at 11:00 AM Central Time works for me. Feel free to
        send an invitation. Robin Ashby Fernhill Surveying On Monday, March 1, 2027
        at 6:00 AM Ines Varga &lt;ines@kestrel.exa\", \"historyId\": \"4711\"}, {\"id\":
        \"1a0003\", \"snippet\": \"Hi Robin, The revised plans are in the shared folder.
        The north boundary now follows the old fence line, and the drainage easement
        is drawn as the county asked. The contours near the pond still come f\", \"historyId\":
        \"4711\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 8>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"drafts\": [{\"id\": \"r-1a0018\", \"message\": {\"id\":
        \"1a0018\", \"threadId\": \"1a000d\"}}, {\"id\": \"r-1a0017\", \"message\":
        {\"id\": \"1a0017\", \"threadId\": \"1a0011\"}}, {\"id\": \"r-1a0016\", \"message\":
        {\"id\": \"1a0016\", \"threadId\": \"1a0009\"}}, {\"id\": \"r-1a0015\", \"message\":
        {\"id\": \"1a0015\", \"threadId\": \"1a0013\"}}, {\"id\": \"r-1a0014\", \"message\":
        {\"id\": \"1a0014\", \"threadId\": \"1a000f\"}}]}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '{"timeMin": "2027-03-01T06:00:00Z", "timeMax": "2027-03-05T20:30:00Z",
      "items": [{"id": "primary"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/calendar/v3/freeBusy?alt=json
  response:
    body:
      string: '{"kind": "calendar#freeBusy", "calendars": {"primary": {"busy": [{"start":
        "2027-03-02T21:00:00Z", "end": "2027-03-02T22:00:00Z"}, {"start": "2027-03-03T17:00:00Z",
        "end": "2027-03-03T18:00:00Z"}, {"start": "2027-03-04T20:00:00Z", "end": "2027-03-04T21:00:00Z"}]}}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/calendar/v3/calendars/primary/events?singleEvents=true&maxResults=2500&timeMin=2027-03-01T06%3A00%3A00Z&timeMax=2027-03-05T20%3A30%3A00Z&alt=json
  response:
    body:
      string: '{"timeZone": "America/Chicago", "items": [{"kind": "calendar#event",
        "id": "1a0000", "iCalUID": "1a0000@google.com", "status": "confirmed", "summary":
        "Dentist", "start": {"dateTime": "2027-03-04T14:00:00-06:00"}, "end": {"dateTime":
        "2027-03-04T15:00:00-06:00"}}, {"kind": "calendar#event", "id": "1a0001",
        "iCalUID": "1a0001@google.com", "status": "confirmed", "summary": "Walkthrough",
        "start": {"dateTime": "2027-03-02T15:00:00-06:00"}, "end": {"dateTime": "2027-03-02T16:00:00-06:00"},
        "organizer": {"email": "tobias@larchwood.example"}, "attendees": [{"email":
        "tobias@larchwood.example", "responseStatus": "accepted"}, {"email": "robin@fernhill.example",
        "self": true, "responseStatus": "accepted"}]}, {"kind": "calendar#event",
        "id": "1a0019", "iCalUID": "1a0019@google.com", "status": "confirmed", "summary":
        "Board meeting", "start": {"dateTime": "2027-03-03T11:00:00-06:00"}, "end":
        {"dateTime": "2027-03-03T12:00:00-06:00"}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/gmail/v1/users/me/threads/1a0009?format=full&alt=json
  response:
    body:
      string: "{\"id\": \"1a0009\", \"historyId\": \"4711\", \"messages\": [{\"id\":
        \"1a0009\", \"threadId\": \"1a0009\", \"labelIds\": [\"SENT\"], \"snippet\":
        \"The quote is attached.\", \"internalDate\": \"1803646800000\", \"payload\":
        {\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"From\", \"value\": \"robin@fernhill.example\"}, {\"name\": \"To\", \"value\":
        \"ines@kestrel.example\"}, {\"name\": \"Subject\", \"value\": \"Boundary survey\"},
        {\"name\": \"Date\", \"value\": \"Fri, 26 Feb 2027 07:00:00 -0600\"}, {\"name\":
        \"Message-ID\", \"value\": \"<1a0008@mail.example>\"}, {\"name\": \"Content-Type\",
        \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}, {\"name\": \"Content-Transfer-Encoding\",
        \"value\": \"7bit\"}, {\"name\": \"MIME-Version\", \"value\": \"1.0\"}], \"body\":
        {\"size\": 24, \"data\": \"VGhlIHF1b3RlIGlzIGF0dGFjaGVkLg0K\"}}}, {\"id\":
        \"1a000b\", \"threadId\": \"1a0009\", \"labelIds\": [\"INBOX\"], \"snippet\":
        \"Hi Robin, Could we meet on Wednesday, March 3 at 11:00 AM Central Time to
        go over it? Ines\", \"internalDate\": \"1803902400000\", \"payload\": {\"mimeType\":
        \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\": \"From\", \"value\":
        \"Ines Varga <ines@kestrel.example>\"}, {\"name\": \"To\", \"value\": \"Robin
        Ashby <robin@fernhill.example>\"}, {\"name\": \"Subject\", \"value\": \"Re:
        Boundary survey\"}, {\"name\": \"Date\", \"value\": \"Mon, 01 Mar 2027 06:00:00
        -0600\"}, {\"name\": \"Message-ID\", \"value\": \"<1a000a@mail.example>\"},
        {\"name\": \"In-Reply-To\", \"value\": \"<1a0008@mail.example>\"}, {\"name\":
        \"References\", \"value\": \"<1a0008@mail.example>\"}, {\"name\": \"Cc\",
        \"value\": \"Zo\xEB Brandt <zoe@kestrel.example>, bookings@fernhill.example\"},
        {\"name\": \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"},
        {\"name\": \"Content-Transfer-Encoding\", \"value\": \"7bit\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 98, \"data\":
        \"SGkgUm9iaW4sDQoNCkNvdWxkIHdlIG1lZXQgb24gV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDExOjAwIEFNIENlbnRyYWwgVGltZSB0byBnbyBvdmVyIGl0Pw0KDQpJbmVzDQo=\"}}},
        {\"id\": \"1a0016\", \"threadId\": \"1a0009\", \"labelIds\": [\"DRAFT\"],
        \"snippet\": \"Hi Ines, Yes, Wednesday, March 3 at 11:00 AM Central Time works
        for me. Feel free to send an invitation. Robin Ashby Fernhill Surveying On
        Monday, March 1, 2027 at 6:00 AM Ines Varga &lt;ines@kestrel.exa\", \"internalDate\":
        \"1803906000000\", \"payload\": {\"mimeType\": \"multipart/alternative\",
        \"filename\": \"\", \"headers\": [{\"name\": \"From\", \"value\": \"Robin
        Ashby <robin@fernhill.example>\"}, {\"name\": \"To\", \"value\": \"Ines Varga
        <ines@kestrel.example>\"}, {\"name\": \"Cc\", \"value\": \"Zo\xEB Brandt <zoe@kestrel.example>\"},
        {\"name\": \"Subject\", \"value\": \"Re: Boundary survey\"}, {\"name\": \"Date\",
        \"value\": \"Mon, 01 Mar 2027 07:00:00 -0600\"}, {\"name\": \"In-Reply-To\",
        \"value\": \"<1a000a@mail.example>\"}, {\"name\": \"References\", \"value\":
        \"<1a0008@mail.example> <1a000a@mail.example>\"}, {\"name\": \"MIME-Version\",
        \"value\": \"1.0\"}, {\"name\": \"Content-Type\", \"value\": \"multipart/alternative;
        boundary=\\\"===============0==\\\"\"}], \"body\": {\"size\": 0}, \"parts\":
        [{\"mimeType\": \"text/plain\", \"filename\": \"\", \"headers\": [{\"name\":
        \"Content-Type\", \"value\": \"text/plain; charset=\\\"utf-8\\\"\"}, {\"name\":
        \"Content-Transfer-Encoding\", \"value\": \"quoted-printable\"}], \"body\":
        {\"size\": 330, \"data\": \"SGkgSW5lcywNCg0KWWVzLCBXZWRuZXNkYXksIE1hcmNoIDMgYXQgMTE6MDAgQU0gQ2VudHJhbCBUaW1lIHdvcmtzIGZvciBtZS4gRmVlbCBmcmVlIHRvIHNlbmQgYW4gaW52aXRhdGlvbi4NCg0KUm9iaW4gQXNoYnkNCkZlcm5oaWxsIFN1cnZleWluZw0KDQpPbiBNb25kYXksIE1hcmNoIDEsIDIwMjcgYXQgNjowMCBBTSBJbmVzIFZhcmdhIDxpbmVzQGtlc3RyZWwuZXhhbXBsZT4gd3JvdGU6DQo-IEhpIFJvYmluLA0KPg0KPiBDb3VsZCB3ZSBtZWV0IG9uIFdlZG5lc2RheSwgTWFyY2ggMyBhdCAxMTowMCBBTSBDZW50cmFsIFRpbWUgdG8gZ28gb3ZlciBpdD8NCj4NCj4gSW5lcw0K\"}},
        {\"mimeType\": \"text/html\", \"filename\": \"\", \"headers\": [{\"name\":
        \"Content-Type\", \"value\": \"text/html; charset=\\\"utf-8\\\"\"}, {\"name\":
        \"Content-Transfer-Encoding\", \"value\": \"quoted-printable\"}, {\"name\":
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 619, \"data\":
        \"PGRpdiBkaXI9Imx0ciI-DQo8cD5IaSBJbmVzLDwvcD4NCjxwPlllcywgV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDExOjAwIEFNIENlbnRyYWwgVGltZSB3b3JrcyBmb3IgbWUuIEZlZWwgZnJlZSB0byBzZW5kIGFuIGludml0YXRpb24uPC9wPg0KPGRpdiBjbGFzcz0iZ21haWxfc2lnbmF0dXJlIj48ZGl2PlJvYmluIEFzaGJ5PGJyPkZlcm5oaWxsIFN1cnZleWluZzwvZGl2PjwvZGl2Pg0KPC9kaXY-DQo8YnI-DQo8ZGl2IGNsYXNzPSJnbWFpbF9xdW90ZSI-DQo8ZGl2IGNsYXNzPSJnbWFpbF9hdHRyIj5PbiBNb25kYXksIE1hcmNoIDEsIDIwMjcgYXQgNjowMCBBTSBJbmVzIFZhcmdhICZsdDtpbmVzQGtlc3RyZWwuZXhhbXBsZSZndDsgd3JvdGU6PC9kaXY-DQo8YmxvY2txdW90ZSBjbGFzcz0iZ21haWxfcXVvdGUiIHN0eWxlPSJtYXJnaW46MCAwIDAgLjhleDtib3JkZXItbGVmdDoxcHggc29saWQgI2NjYztwYWRkaW5nLWxlZnQ6MWV4Ij4NCkhpIFJvYmluLDxicj4NCjxicj4NCkNvdWxkIHdlIG1lZXQgb24gV2VkbmVzZGF5LCBNYXJjaCAzIGF0IDExOjAwIEFNIENlbnRyYWwgVGltZSB0byBnbyBvdmVyIGl0Pzxicj4NCjxicj4NCkluZXM8YnI-DQo8L2Jsb2NrcXVvdGU-DQo8L2Rpdj4NCg==\"}}]}}]}"
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: '{"timeMin": "2027-03-01T06:00:00Z", "timeMax": "2027-03-09T06:00:00Z",
      "items": [{"id": "primary"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://127.0.0.1/calendar/v3/freeBusy?alt=json
  response:
    body:
      string: '{"kind": "calendar#freeBusy", "calendars": {"primary": {"busy": [{"start":
        "2027-03-02T21:00:00Z", "end": "2027-03-02T22:00:00Z"}, {"start": "2027-03-03T17:00:00Z",
        "end": "2027-03-03T18:00:00Z"}, {"start": "2027-03-04T20:00:00Z", "end": "2027-03-04T21:00:00Z"}]}}}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: null
    headers: {}
    method: GET
    uri: http://127.0.0.1/calendar/v3/calendars/primary/events?singleEvents=true&maxResults=2500&timeMin=2027-03-01T06%3A00%3A00Z&timeMax=2027-03-09T06%3A00%3A00Z&alt=json
  response:
    body:
      string: '{"timeZone": "America/Chicago", "items": [{"kind": "calendar#event",
        "id": "1a0000", "iCalUID": "1a0000@google.com", "status": "confirmed", "summary":
        "Dentist", "start": {"dateTime": "2027-03-04T14:00:00-06:00"}, "end": {"dateTime":
        "2027-03-04T15:00:00-06:00"}}, {"kind": "calendar#event", "id": "1a0001",
        "iCalUID": "1a0001@google.com", "status": "confirmed", "summary": "Walkthrough",
        "start": {"dateTime": "2027-03-02T15:00:00-06:00"}, "end": {"dateTime": "2027-03-02T16:00:00-06:00"},
        "organizer": {"email": "tobias@larchwood.example"}, "attendees": [{"email":
        "tobias@larchwood.example", "responseStatus": "accepted"}, {"email": "robin@fernhill.example",
        "self": true, "responseStatus": "accepted"}]}, {"kind": "calendar#event",
        "id": "1a0019", "iCalUID": "1a0019@google.com", "status": "confirmed", "summary":
        "Board meeting", "start": {"dateTime": "2027-03-03T11:00:00-06:00"}, "end":
        {"dateTime": "2027-03-03T12:00:00-06:00"}}]}'
    headers:
      Content-Type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
version: 1
