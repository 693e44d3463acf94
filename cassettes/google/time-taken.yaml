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


      GET /gmail/v1/users/me/messages?maxResults=500&q=after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28appointment+OR+availability+OR+available+OR+breakfast+OR+calendar+OR+call+OR+chat+OR+coffee+OR+dinner+OR+interview+OR+lunch+OR+meet+OR+meeting+OR+postpone+OR+reschedule+OR+schedule+OR+scheduling+OR+slot+OR+slots+OR+sync+OR+talk+OR+zoom+OR+%22you+free%22+OR+%22catch+up%22+OR+%22get+together%22+OR+%22still+on%22+OR+%22work+for+you%22+OR+%22works+for+you%22+OR+%22find+a+time%22+OR+%22find+time%22+OR+%22have+time%22+OR+%22some+time%22+OR+%22suit+you%22+OR+%22touch+base%22+OR+%22how+about%22+OR+%22what+about%22+OR+%22can+we+move%22+OR+%22could+we+move%22+OR+%22can+we+push%22+OR+%22could+we+push%22+OR+%22can+we+do%22+OR+%22could+we+do%22+OR+%22can+you+do%22%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28meet+OR+chat+OR+%22catch+up%22+OR+%22get+together%22+OR+%22sit+down%22+OR+sync+OR+%22visit+with%22+OR+%22stop+by%22+OR+%22come+by%22+OR+%22drop+by%22+OR+%22hop+on%22+OR+%22jump+on%22+OR+%22swing+by%22+OR+%22pop+in%22+OR+grab+OR+%22go+through%22+OR+%22go+over%22+OR+%22walk+through%22+OR+%22show+you%22+OR+%22to+talk%22+OR+%22we+talk%22+OR+%22we+speak%22+OR+%22could+we%22+OR+%22let+me+know+when%22+OR+%22let+s%22+OR+hour+OR+%22know+when+you%22+OR+%22a+meeting+with%22+OR+%22monday+s%22+OR+attendance+OR+%22t+work%22+OR+%22the+afternoon%22+OR+%22you+before%22+OR+%22before+i%22+OR+%22minutes+with%22+OR+%22in+person%22+OR+%22after+work%22+OR+%22s+call%22+OR+%222+and%22+OR+%22good+for%22+OR+%22i+come%22+OR+%22you+make%22+OR+%22to+set%22+OR+%22time+in+the%22+OR+%22or+after%22+OR+debrief+OR+%22today+is%22+OR+%22you+choose%22+OR+%22the+interview%22+OR+%22want+to+come%22+OR+weds+OR+%22tomorrow+with%22+OR+%22our+appointment%22+OR+%22shall+we%22+OR+%22minutes+on%22+OR+%22which+day%22+OR+%22a+visit%22+OR+%22to+9%22%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28breakfast+OR+lunch+OR+dinner+OR+coffee+OR+drink+OR+drinks+OR+beer+OR+%22happy+hour%22+OR+golf+OR+%22an+hour%22+OR+minutes+OR+mins+OR+%22for+a+call%22+OR+%22quick+call%22+OR+%22short+call%22+OR+%22a+conference+call%22+OR+%22do+a+call%22+OR+%22for+a+meeting%22+OR+%22to+discuss%22+OR+%22an+interview%22+OR+%22could+we%22+OR+%22can+we%22+OR+%22get+together%22+OR+%22me+know+when%22+OR+%22thursday+at%22+OR+%22let+s%22+OR+%22your+convenience%22+OR+yours+OR+%22i+come%22+OR+%22monday+at%22+OR+%22from+1%22+OR+%229+12%22+OR+%22want+to+meet%22+OR+%22s+at%22+OR+%22like+us%22+OR+%22move+your%22+OR+%22my+assistant%22+OR+%22could+meet%22+OR+%22confirm+your+attendance%22+OR+%22time+for+me%22+OR+sync+OR+%2210+or%22+OR+%22you+before%22+OR+%22or+4%22+OR+%22fit+in%22+OR+afternoons+OR+%22like+to+sit%22+OR+%22can+you+meet%22+OR+%22thursday+s%22+OR+%22free+from%22+OR+%22does+your+calendar%22+OR+%22tomorrow+s%22+OR+%2230+tomorrow%22+OR+%22wednesday+s%22%29&alt=json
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

      Content-ID: <0 + 9>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28%22you+free%22+OR+%22you+available%22+OR+%22you+be+available%22+OR+%22you+are+available%22+OR+%22you+are+free%22+OR+%22you+would+be+available%22+OR+%22your+availability%22+OR+%22you+around%22+OR+%22have+time%22+OR+%22you+be+free%22+OR+%22your+schedule%22+OR+%22your+diary%22+OR+%22am+free%22+OR+%22am+available%22+OR+%22m+free%22+OR+%22m+available%22+OR+%22am+open%22+OR+%22be+around%22+OR+%22good+time%22+OR+convenient+OR+%22what+time%22+OR+%22which+day%22+OR+%22what+day%22+OR+%22some+time%22+OR+%22a+few+minutes%22+OR+%22my+availability%22+OR+slot+OR+slots+OR+%22you+make+it%22+OR+%22you+attend%22+OR+%22in+town%22+OR+%22have+a+minute%22+OR+%22got+time%22+OR+%22free+for%22+OR+%22available+to%22+OR+%22available+for%22+OR+%22your+convenience%22+OR+%22know+when%22+OR+earliest+OR+min+OR+tues+OR+%22either+of+those%22+OR+%22week+is%22+OR+%22confirm+your+attendance%22+OR+%22could+we%22+OR+%22know+a%22+OR+%22visit+to%22+OR+%22re+still%22+OR+%2210+and%22+OR+%22would+the%22+OR+%22i+m+on%22+OR+%22friday+is%22+OR+%22the+week+of+the%22+OR+%22i+write%22+OR+%22have+you+got%22+OR+%22that+week%22+OR+ur+OR+%22monday+s+meeting%22+OR+%22after+4%22+OR+%22does+your+calendar%22+OR+%22monday+3%22+OR+%22tuesday+9%22+OR+%22any+chance+of%22+OR+%22friday+9%22+OR+%22been+called%22+OR+%22need+to+tell%22+OR+%22day+this+week%22+OR+%22take+you+to%22+OR+%22call+of%22+OR+%22s+out%22%29&alt=json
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

      Content-ID: <0 + 10>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28%22work+for+you%22+OR+%22works+for+you%22+OR+%22work+for+your%22+OR+%22work+for+everyone%22+OR+%22works+for+everyone%22+OR+%22works+best%22+OR+%22work+best%22+OR+suit+OR+suits+OR+%22that+work%22+OR+%22this+work%22+OR+%22that+works%22+OR+%22this+works%22+OR+%22work+better%22+OR+%22works+better%22+OR+%22good+for+you%22+OR+%22ok+with+you%22+OR+%22okay+with+you%22+OR+%22ok+for+you%22+OR+%22okay+for+you%22+OR+%22best+for+you%22+OR+%22better+for+you%22+OR+%22look+for+you%22+OR+%22how+about%22+OR+%22what+about%22+OR+%22how+does%22+OR+%22either+of%22+OR+%22any+of+those%22+OR+%22what+works%22+OR+%22pm+work%22+OR+%22am+work%22+OR+%2200+work%22+OR+%2230+work%22+OR+%221pm+work%22+OR+%222pm+work%22+OR+%223pm+work%22+OR+%224pm+work%22+OR+%229am+work%22+OR+%2210am+work%22+OR+%2211am+work%22+OR+%2230pm+work%22+OR+%2230am+work%22+OR+%22noon+work%22+OR+%22morning+work%22+OR+%22afternoon+work%22+OR+%22ct+work%22+OR+%22et+work%22+OR+%22pt+work%22+OR+%22time+work%22+OR+%22week+work%22+OR+%22tomorrow+work%22+OR+%22monday+work%22+OR+%22tuesday+work%22+OR+%22wednesday+work%22+OR+%22thursday+work%22+OR+%22friday+work%22+OR+%22would+next%22+OR+%22does+next%22+OR+%22be+possible%22+OR+%22your+availability%22+OR+%22you+available%22+OR+%22sit+down%22+OR+briefly+OR+%22for+lunch%22+OR+%22shall+we%22+OR+%22tuesday+or%22+OR+%22to+grab%22+OR+%22meet+thursday%22+OR+tmrw+OR+%22this+week+i%22%29&alt=json
      HTTP/1.1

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
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0018\", \"threadId\": \"1a000d\"},
        {\"id\": \"1a0017\", \"threadId\": \"1a0011\"}, {\"id\": \"1a0016\", \"threadId\":
        \"1a0009\"}, {\"id\": \"1a0015\", \"threadId\": \"1a0013\"}, {\"id\": \"1a0014\",
        \"threadId\": \"1a000f\"}, {\"id\": \"1a0009\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0009\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 6>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0018\", \"threadId\": \"1a000d\"},
        {\"id\": \"1a0017\", \"threadId\": \"1a0011\"}, {\"id\": \"1a0016\", \"threadId\":
        \"1a0009\"}, {\"id\": \"1a0015\", \"threadId\": \"1a0013\"}, {\"id\": \"1a0014\",
        \"threadId\": \"1a000f\"}, {\"id\": \"1a0013\", \"threadId\": \"1a0013\"},
        {\"id\": \"1a0011\", \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\":
        \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 7>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0011\", \"threadId\": \"1a0011\"},
        {\"id\": \"1a000f\", \"threadId\": \"1a000f\"}, {\"id\": \"1a000b\", \"threadId\":
        \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 8>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0011\", \"threadId\": \"1a0011\"},
        {\"id\": \"1a000f\", \"threadId\": \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\":
        \"1a000d\"}, {\"id\": \"1a000b\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 9>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a000d\",
        \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 10>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{}\r\n--batch_stand_in--\r\n"
    headers:
      Content-Type:
      - multipart/mixed; boundary=batch_stand_in
    status:
      code: 200
      message: OK
- request:
    body: '--===============0==

      Content-Type: application/http

      MIME-Version: 1.0

      Content-Transfer-Encoding: binary

      Content-ID: <0 + 1>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28%22to+schedule%22+OR+%22schedule+a%22+OR+%22set+up+a%22+OR+arrange+OR+%22find+a+time%22+OR+%22find+time%22+OR+%22a+time%22+OR+%22book+a%22+OR+pencil+OR+%22love+to%22+OR+%22like+to+meet%22+OR+%22like+to+get%22+OR+%22like+to+set%22+OR+%22like+to+have%22+OR+%22like+to+discuss%22+OR+%22like+to+talk%22+OR+%22like+to+come%22+OR+%22meet+with+you%22+OR+%22to+get+together%22+OR+%22we+get+together%22+OR+%22we+meet%22+OR+%22with+you+to%22+OR+%22with+you+about%22+OR+%22with+you+on%22+OR+dates+OR+%22is+good%22+OR+%22wednesday+at%22+OR+weds+OR+%22monday+or%22+OR+%22minutes+for%22+OR+%22or+thursday%22+OR+%22tuesday+or%22+OR+%22for+tuesday%22+OR+%22shall+we%22+OR+%22want+to+meet%22+OR+%22call+i%22+OR+%22have+my%22+OR+%22thursday+at+2%22+OR+%22sit+down+with%22+OR+%22we+re+still%22+OR+%22can+t+do%22+OR+%22talk+tomorrow%22+OR+%22thursday+is%22+OR+%22time+tomorrow%22+OR+%22could+we+talk%22+OR+%22i+am+in%22+OR+%22be+convenient%22+OR+%22i+put%22+OR+%22week+would%22+OR+architect+OR+%22wide+open%22+OR+prep+OR+%22you+up%22+OR+%22tied+up%22+OR+%22to+grab%22+OR+%22has+to+be%22%29&alt=json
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

      Content-ID: <0 + 2>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28reschedule+OR+rescheduling+OR+postpone+OR+%22we+move%22+OR+%22we+push%22+OR+%22push+our%22+OR+%22move+our%22+OR+%22move+it+to%22+OR+%22move+the+meeting%22+OR+%22still+on%22+OR+%22still+good%22+OR+%22still+ok%22+OR+%22still+okay%22+OR+%22still+work%22+OR+%22still+works%22+OR+%22please+confirm%22+OR+%22you+confirm%22+OR+%22confirm+you%22+OR+%22can+we+do%22+OR+%22could+we+do%22+OR+%22can+you+do%22+OR+%22could+you+do%22+OR+%22i+could+do%22+OR+%22i+can+do%22+OR+%22rain+check%22+OR+%22new+time%22+OR+%22another+time%22+OR+%22same+time%22+OR+%22proposed+new+time%22+OR+%22new+time+proposed%22+OR+%22either+of+those%22+OR+%22half+an%22+OR+%22call+would%22+OR+%22wednesday+the%22+OR+%22he+could+do%22+OR+%22a+ten%22+OR+%22i+m+free%22+OR+%22you+available%22+OR+debrief+OR+%22before+11%22+OR+%22day+next+week%22+OR+%22any+time+after%22+OR+%22on+3%22+OR+%22you+in+on%22+OR+%22meet+next%22+OR+%22you+tomorrow+at%22+OR+%22before+10%22+OR+%22tell+me+which%22+OR+%22week+any%22+OR+%22wednesday+is%22+OR+%22talk+thursday%22+OR+%22mind+if+we%22+OR+%22still+meeting%22+OR+%22than+10%22+OR+%22through+on%22+OR+%22minutes+with+you%22+OR+ur+OR+%22do+lunch%22+OR+%22o+clock%22+OR+%22the+week+of+the%22+OR+%22you+re+free%22+OR+%22ve+a%22+OR+%22review+hi%22+OR+%22i+m+in+the%22+OR+%22need+to+tell%22+OR+%229+on%22+OR+%22hop+on%22+OR+%22times+that%22+OR+%22suggest+a%22+OR+%22is+thursday%22%29&alt=json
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

      Content-ID: <0 + 3>


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28%22can+we%22+OR+%22could+we%22+OR+%22shall+we%22+OR+%22should+we%22+OR+%22are+you%22+OR+%22would+you%22+OR+%22do+you+have%22+OR+%22do+you+want%22+OR+wanna+OR+%22any+chance%22+OR+%22is+there+a%22+OR+%22when+can%22+OR+%22when+would%22+OR+%22when+are%22+OR+%22when+is%22+OR+%22can+i%22+OR+%22could+i%22+OR+%22have+you+got%22+OR+%22if+i+could%22+OR+%22if+we+could%22+OR+%22maybe+we%22+OR+%22perhaps+we%22+OR+%22we+should%22+OR+%22tell+me%22+OR+%22lunch+tomorrow%22+OR+%22i+m+on%22+OR+%22does+that%22+OR+%22your+end%22+OR+architect+OR+ideally+OR+%223+pm%22+OR+%22confirm+you%22+OR+%22what+does+your%22+OR+%2230+or%22+OR+%22i+could+do%22+OR+%22possible+for%22+OR+chart+OR+%22a+customer%22+OR+%22and+when%22+OR+%22be+pleased+to%22+OR+%22and+would+like+to%22+OR+%22booked+for%22+OR+%22after+3%22+OR+%22could+you+come%22+OR+%22you+before+the%22+OR+%22for+a+call%22+OR+%22next+week+is%22+OR+%22i+propose%22+OR+%22not+going+to+be%22+OR+separately+OR+individually%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28tues+OR+weds+OR+thurs+OR+fri+OR+tomorrow+OR+tmrw+OR+%22monday+at%22+OR+%22tuesday+at%22+OR+%22wednesday+at%22+OR+%22thursday+at%22+OR+%22friday+at%22+OR+%22on+monday%22+OR+%22on+tuesday%22+OR+%22on+wednesday%22+OR+%22on+thursday%22+OR+%22on+friday%22+OR+%22or+tuesday%22+OR+%22or+wednesday%22+OR+%22or+thursday%22+OR+%22or+friday%22+OR+%22next+week%22+OR+%22this+week%22+OR+%22week+of%22+OR+afternoon+OR+afternoons+OR+mornings+OR+sometime+OR+anytime+OR+%22later+today%22+OR+%22next+monday%22+OR+%22next+tuesday%22+OR+%22next+wednesday%22+OR+%22next+thursday%22+OR+%22next+friday%22+OR+%22let+me+know+when%22+OR+%22to+get+together%22+OR+%22us+know%22+OR+%22with+you+to%22+OR+%22work+for+you%22+OR+%22meeting+dear%22+OR+%22i+d+like%22+OR+%22all+we%22+OR+sat+OR+%22need+to+meet%22+OR+%22meeting+today%22+OR+%22meeting+for%22+OR+slot+OR+%22availability+for%22+OR+%22to+present%22+OR+%22how+about%22+OR+founder+OR+%22your+availability%22+OR+%22m+in%22+OR+%22to+face%22+OR+%22you+want+to+go%22+OR+%22any+time%22+OR+%22friday+s%22+OR+%2230+in%22%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%281am+OR+1pm+OR+%22at+1%22+OR+2am+OR+2pm+OR+%22at+2%22+OR+3am+OR+3pm+OR+%22at+3%22+OR+4am+OR+4pm+OR+%22at+4%22+OR+8am+OR+8pm+OR+%22at+8%22+OR+9am+OR+9pm+OR+%22at+9%22+OR+10am+OR+10pm+OR+%22at+10%22+OR+11am+OR+11pm+OR+%22at+11%22+OR+12am+OR+12pm+OR+%22at+12%22+OR+5pm+OR+30am+OR+30pm+OR+noon+OR+midday+OR+%221+30%22+OR+%222+30%22+OR+%223+30%22+OR+%222+pm%22+OR+%223+pm%22+OR+%22after+1%22+OR+%22after+2%22+OR+%22after+3%22+OR+%22your+availability%22+OR+%22after+lunch%22+OR+%22take+you%22+OR+mornings+OR+%22like+to+meet%22+OR+%22know+if+that%22+OR+%22time+for+me%22+OR+%22can+we+talk%22+OR+%22lunch+or%22+OR+ten+OR+%22free+for%22+OR+%22is+better%22+OR+%22so+i+won+t%22+OR+%22together+on%22+OR+%22we+say%22+OR+commit+OR+%22can+you+meet%22+OR+%22have+dinner%22+OR+%22this+week+or%22+OR+%22minutes+for%22+OR+%22m+available%22+OR+%22present+to%22+OR+%22me+know+which%22+OR+%22thursday+after%22+OR+%22either+of+those%22+OR+%22what+day%22+OR+%22or+wednesday%22+OR+%22the+earliest%22+OR+%22could+you+do%22+OR+%22hours+ahead%22%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+%28attached+OR+unsubscribe+OR+fyi+OR+reminder+OR+%22will+be+held%22+OR+click+OR+%22minutes+from%22+OR+%22notes+from%22+OR+recap+OR+summary+OR+webinar+OR+register+OR+receipt+OR+invoice+OR+%22no+action%22+OR+%22any+questions%22+OR+effective+OR+passcode%29&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803301200+-category%3Apromotions+-category%3Asocial+filename%3Aics&alt=json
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


      GET /gmail/v1/users/me/messages?maxResults=500&q=in%3Ainbox+after%3A1803906000+-category%3Apromotions+-category%3Asocial&alt=json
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

      Content-ID: <0 + 9>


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

      Content-ID: <0 + 10>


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
        + 1>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json; charset=UTF-8\r\n\r\n{\"messages\":
        [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"}, {\"id\": \"1a0011\", \"threadId\":
        \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\": \"1a000f\"}, {\"id\": \"1a000b\",
        \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 2>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\", \"threadId\": \"1a0013\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 3>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0011\",
        \"threadId\": \"1a0011\"}, {\"id\": \"1a000f\", \"threadId\": \"1a000f\"},
        {\"id\": \"1a000d\", \"threadId\": \"1a000d\"}, {\"id\": \"1a000b\", \"threadId\":
        \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type: application/http\r\nContent-ID:
        <response-0 + 4>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
        charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0011\", \"threadId\": \"1a0011\"},
        {\"id\": \"1a000f\", \"threadId\": \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\":
        \"1a000d\"}, {\"id\": \"1a000b\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 5>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0013\",
        \"threadId\": \"1a0013\"}, {\"id\": \"1a0011\", \"threadId\": \"1a0011\"},
        {\"id\": \"1a000f\", \"threadId\": \"1a000f\"}, {\"id\": \"1a000d\", \"threadId\":
        \"1a000d\"}, {\"id\": \"1a000b\", \"threadId\": \"1a0009\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 6>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"messages\": [{\"id\": \"1a0007\",
        \"threadId\": \"1a0003\"}, {\"id\": \"1a0005\", \"threadId\": \"1a0003\"},
        {\"id\": \"1a0003\", \"threadId\": \"1a0003\"}]}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 7>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 8>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{}\r\n--batch_stand_in\r\nContent-Type:
        application/http\r\nContent-ID: <response-0 + 9>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type:
        application/json; charset=UTF-8\r\n\r\n{\"threads\": [{\"id\": \"1a0013\",
        \"snippet\": \"Hi Tobias, Yes, Tuesday, March 2 at 3:00 PM Central Time still
        works for me. See you then. Robin Ashby Fernhill Surveying On Monday, March
        1, 2027 at 6:00 AM Tobias Renn &lt;tobias@larchwood.example&gt; wro\", \"historyId\":
        \"4711\"}, {\"id\": \"1a0011\", \"snippet\": \"Hi Dara, Did you mean Thursday,
        March 4 or Friday, March 5? I can do 9:30 AM Central Time on either day. Robin
        Ashby Fernhill Surveying On Monday, March 1, 2027 at 6:00 AM Dara Quill &lt;dara@stonecrop.e\",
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
        <response-0 + 10>\r\n\r\nHTTP/1.1 200 OK\r\nContent-Type: application/json;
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
        \"MIME-Version\", \"value\": \"1.0\"}], \"body\": {\"size\": 704, \"data\":
        \"PGRpdiBkaXI9Imx0ciI-DQo8ZGl2PkhpIEluZXMsPC9kaXY-DQo8ZGl2Pjxicj48L2Rpdj4NCjxkaXY-WWVzLCBXZWRuZXNkYXksIE1hcmNoIDMgYXQgMTE6MDAgQU0gQ2VudHJhbCBUaW1lIHdvcmtzIGZvciBtZS4gRmVlbCBmcmVlIHRvIHNlbmQgYW4gaW52aXRhdGlvbi48L2Rpdj4NCjxkaXY-PGJyPjwvZGl2Pg0KPGRpdiBkaXI9Imx0ciIgY2xhc3M9ImdtYWlsX3NpZ25hdHVyZSIgZGF0YS1zbWFydG1haWw9ImdtYWlsX3NpZ25hdHVyZSI-PGRpdj5Sb2JpbiBBc2hieTxicj5GZXJuaGlsbCBTdXJ2ZXlpbmc8L2Rpdj48L2Rpdj4NCjwvZGl2Pg0KPGJyPg0KPGRpdiBjbGFzcz0iZ21haWxfcXVvdGUiPg0KPGRpdiBjbGFzcz0iZ21haWxfYXR0ciI-T24gTW9uZGF5LCBNYXJjaCAxLCAyMDI3IGF0IDY6MDAgQU0gSW5lcyBWYXJnYSAmbHQ7aW5lc0BrZXN0cmVsLmV4YW1wbGUmZ3Q7IHdyb3RlOjwvZGl2Pg0KPGJsb2NrcXVvdGUgY2xhc3M9ImdtYWlsX3F1b3RlIiBzdHlsZT0ibWFyZ2luOjAgMCAwIC44ZXg7Ym9yZGVyLWxlZnQ6MXB4IHNvbGlkICNjY2M7cGFkZGluZy1sZWZ0OjFleCI-DQpIaSBSb2Jpbiw8YnI-DQo8YnI-DQpDb3VsZCB3ZSBtZWV0IG9uIFdlZG5lc2RheSwgTWFyY2ggMyBhdCAxMTowMCBBTSBDZW50cmFsIFRpbWUgdG8gZ28gb3ZlciBpdD88YnI-DQo8YnI-DQpJbmVzPGJyPg0KPC9ibG9ja3F1b3RlPg0KPC9kaXY-DQo=\"}}]}}]}"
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
version: 1
