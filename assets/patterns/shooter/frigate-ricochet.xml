<?xml version="1.0"?>
<!-- Files of shot fly wide, glance off unseen mirrors and cross below: wait in a diamond, and change when it closes. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>4+4*$rank</times><action>
        <actionRef label="pair"><param>50</param><param>76</param><param>14</param></actionRef>
        <actionRef label="pair"><param>64</param><param>65</param><param>22</param></actionRef>
        <actionRef label="pair"><param>78</param><param>60</param><param>30</param></actionRef>
        <wait>8</wait>
      </action></repeat>
      <wait>54-30*$rank</wait>
      <repeat><times>4+4*$rank</times><action>
        <actionRef label="pair"><param>56</param><param>70</param><param>8</param></actionRef>
        <actionRef label="pair"><param>70</param><param>62</param><param>16</param></actionRef>
        <actionRef label="pair"><param>84</param><param>59</param><param>26</param></actionRef>
        <wait>8</wait>
      </action></repeat>
      <wait>54-30*$rank</wait>
    </action></repeat>
  </action>
  <action label="topChaser">
    <repeat><times>2</times><action>
      <wait>140</wait>
      <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <!-- They leave $1 degrees from straight down, glance after $2 frames, and come back at $3 degrees. -->
  <action label="pair">
    <fire>
      <direction type="absolute">180-$1</direction><speed>2.4</speed>
      <bulletRef label="dartGlance"><param>$2</param><param>$3</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180+$1</direction><speed>2.4</speed>
      <bulletRef label="dartGlance"><param>$2</param><param>-$3</param></bulletRef>
    </fire>
  </action>
  <bullet label="dartGlance"><action>
    <wait>$1</wait>
    <changeDirection><direction type="absolute">180+$2</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.45</speed><term>1</term></changeSpeed>
  </action></bullet>
</bulletml>
